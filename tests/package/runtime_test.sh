#!/usr/bin/env bash
# The runtime stands alone, and is small. The argument is all of it, linked as a shared library.
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"

if dynamic_field "$1" NEEDED | grep -vE '^(lib(hwy|stdc\+\+|c\+\+|gcc_s|m|c)\.so|ld-linux)'; then
  fail "the runtime links more than Highway and the C++ library"
fi

# It may call these and no others: nothing that throws, opens a file, starts a thread or takes
# memory. The one `new` is the default allocator's.
allowed=(
  'hwy::.*' 'mem(chr|cmp|cpy|move|set)' 'str(cmp|len)' 'v?snprintf' 'abort'
  '(ceil|floor|fmod|frexp|ldexp|l*round|nextafter|sqrt|tan|trunc)f?'
  '(cos|exp|log|log2|sin|sincos)f' 'powf?' # for plain triangles and sprites' cameras, never to simulate
  '__cxa_(guard_acquire|guard_release|pure_virtual)' '__[a-z]*[dt]i[23]' '__stack_chk_.*' '__.*_chk'
  'vtable for __cxxabiv1::.*' 'std::nothrow' 'operator delete\(.*'
  'operator new\(unsigned long, std::align_val_t, std::nothrow_t const&\)'
)
calls=$(nm --dynamic --demangle --undefined-only "$1" | sed -n 's/@.*//; s/^ *U //p')
expect_part "what the runtime calls" "$calls" memcpy
if grep -vxEf <(printf '%s\n' "${allowed[@]}") <<<"$calls"; then
  fail "the runtime calls these, which it should do without"
fi

strip "$1" -o stripped.so
bytes=$(stat --format=%s stripped.so)
echo "The runtime is $bytes bytes, stripped."
((bytes < 1024 * 1024)) || fail "that is 1 MiB or more"
