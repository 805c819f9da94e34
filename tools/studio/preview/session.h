// What the studio's panels show and change: the file, how it is played and seen, and what the
// workers have made of that.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "mote/lint.h"
#include "preview/chart.h"
#include "preview/showcase.h"
#include "preview/transport.h"
#include "preview/viewfinder.h"
#include "preview/worker.h"

namespace mote::studio {

// What a look at a built-in sets aside.
struct Viewpoint {
  Staging staging;
  Look look;
  Transport transport;
};

class Session : public Viewpoint {
 public:
  // `wake` is called from other threads, when `update` has something to take up.
  Session(Editor editor, vulkan::Headless headless, const std::function<void()>& wake);

  Editor& editor() { return editor_; }
  void replace_editor(Editor editor);

  // While it browses, the file waits, and one built-in or all of them play.
  void browse(const std::string& builtin);
  void browse_all();
  void stop_browsing();
  bool is_browsing() const { return set_aside_.has_value(); }
  bool shows_all() const { return is_browsing() && !sample_; }
  Editor& shown() { return sample_ ? *sample_ : editor_; }

  // none, ground or a scene file.
  Result<> set_scene(const std::string& name);
  const std::string& scene_name() const { return scene_name_; }

  // Moves the camera to where it sees all of the effect.
  void frame() { wants_frame_ = true; }

  Take take();

  // Moves on by so many real seconds, and sets the workers on what has changed. It gives whether
  // there is anything new to show. While `is_held`, the user is in the middle of a drag.
  bool update(double seconds, bool is_held);

  std::optional<ViewReply> take_pictures() { return std::exchange(pictures_, std::nullopt); }
  const Chart& chart() const { return verdict_.chart; }
  const Result<lint::Report>& findings() const { return verdict_.findings; }

  Quality quality = Quality::Ultra;
  lint::Platform platform = lint::Platform::Desktop;
  cli::Size picture_size;  // in pixels; nothing is drawn until it is set

 private:
  struct Case {
    Take take;
    std::string text;
    std::filesystem::path file;
    lint::Platform platform{};

    friend bool operator==(const Case&, const Case&) = default;
  };
  struct Verdict {
    Chart chart;
    Result<lint::Report> findings;
  };

  void begin_showing();
  bool update_framing();
  bool update_verdict();
  bool update_pictures(bool is_held);

  Editor editor_;
  std::optional<Editor> sample_;
  std::optional<Viewpoint> set_aside_;
  std::string scene_name_ = "ground";
  std::shared_ptr<const cli::Scene> scene_;

  bool wants_frame_ = true;
  bool may_place_ = true;
  Case judged_;
  Verdict verdict_;
  ViewRequest drawn_;
  double still_seconds_ = 0;
  std::optional<ViewReply> pictures_;

  Viewfinder viewfinder_;  // only `painter_` touches it
  Worker<ViewRequest, ViewReply> painter_;
  Worker<Case, Verdict> judge_;
  Worker<std::function<Result<Framed>()>, Result<Framed>> framer_;
};

}  // namespace mote::studio
