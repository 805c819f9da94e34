# shellcheck shell=bash
# Installs the packages of packages.txt. Source it in the project's root.

# Prints the packages in the given sections, one a line.
listed_packages() {
  awk -v wanted=" $* " '
    { sub(/#.*/, ""); sub(/\r$/, "") }
    /^\[/ { gsub(/[][ ]/, ""); listing = index(wanted, " " $0 " "); next }
    listing && NF { print $1 }
  ' packages.txt
}

# Prints those of the given packages that are not installed, one a line.
missing_packages() {
  local states package
  # dpkg-query fails for a package that it has never seen, and still lists the others.
  states=$(dpkg-query --show --showformat=' ${Package}=${db:Status-Status} ' "$@" 2>/dev/null) || :
  for package in "$@"; do
    if [[ $states != *" $package=installed "* ]]; then
      echo "$package"
    fi
  done
}

apt_install() {
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get --quiet -o DPkg::Lock::Timeout=300)
  if [[ $(id -u) != 0 ]]; then
    if ! command -v sudo >/dev/null; then
      echo "There is no sudo on this machine." >&2
      return 1
    fi
    sudo true || return
    apt=(sudo "${apt[@]}")
  fi
  # One broken source fails the update, though the packages may all come from the others.
  "${apt[@]}" update || :
  "${apt[@]}" install --yes --no-install-recommends "$@"
}

# Installs what is missing from the given sections.
install_packages() {
  if ! command -v apt-get >/dev/null; then
    if [[ ! -f build/release/build.ninja ]]; then
      echo "Mote installs its packages only on Debian, and this machine has no apt-get." >&2
      echo "If the build fails, install your system's versions of those in $PWD/packages.txt." >&2
    fi
    return
  fi

  local listed missing
  mapfile -t listed < <(listed_packages "$@")
  mapfile -t missing < <(missing_packages "${listed[@]}")
  if ((${#missing[@]} == 0)); then
    return
  fi

  echo "Installing with apt-get: ${missing[*]}" >&2
  if ! apt_install "${missing[@]}" >&2; then
    cat >&2 <<END
error: could not install the packages. On Debian 12, run this as root and try again:
  apt-get update && apt-get install --no-install-recommends ${missing[*]}
On another system, install its versions of them, then build in $PWD with:
  cmake --preset release && cmake --build --preset release
END
    return 1
  fi
}
