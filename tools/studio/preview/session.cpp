#include "preview/session.h"

#include <utility>

namespace mote::studio {
namespace {

constexpr double kRestBeforeFinal = 0.15;  // seconds

}  // namespace

Session::Session(Editor editor, vulkan::Headless headless, const std::function<void()>& wake)
    : editor_(std::move(editor)),
      viewfinder_(std::move(headless)),
      painter_([this](const ViewRequest& request) { return viewfinder_.draw(request); }, wake),
      judge_(
          [](const Case& asked) {
            return Verdict{chart_of(asked.take),
                           lint::run_on_text(asked.text, asked.file, {.platform = asked.platform})};
          },
          wake),
      framer_([](const auto& job) { return job(); }, wake) {}

void Session::replace_editor(Editor editor) {
  editor_ = std::move(editor);
  sample_.reset();
  set_aside_.reset();
  begin_showing();
}

void Session::begin_showing() {
  staging = {.scene = scene_};
  transport = {};
  wants_frame_ = true;
  may_place_ = true;
}

void Session::browse(const std::string& builtin) {
  if (!set_aside_) {
    set_aside_ = static_cast<Viewpoint&>(*this);
  }
  Result<Document> document = Document::open({}, Library::builtin().to_yaml(builtin), {});
  sample_.emplace(std::move(*document), builtin);
  begin_showing();
}

void Session::browse_all() {
  if (!set_aside_) {
    set_aside_ = static_cast<Viewpoint&>(*this);
  }
  sample_.reset();
  begin_showing();
}

void Session::stop_browsing() {
  if (set_aside_) {
    static_cast<Viewpoint&>(*this) = *std::exchange(set_aside_, std::nullopt);
    staging.scene = scene_;
    sample_.reset();
    // It takes the place of a framing of the built-in that is still to come.
    framer_.ask([] { return Result<Framed>(Error{}); });
  }
}

Result<> Session::set_scene(const std::string& name) {
  const auto scene = cli::load_scene(name);
  if (!scene) {
    return scene.error();
  }
  scene_name_ = name;
  scene_ = *scene;
  staging.scene = shows_all() ? staging.scene : scene_;
  return {};
}

Take Session::take() {
  return {shows_all() ? nullptr : shown().build(), staging, quality};
}

bool Session::update(double seconds, bool is_held) {
  editor_.update();
  if (sample_) {
    sample_->update();
  }
  bool has_news = update_framing();
  if (framer_.is_busy()) {
    return has_news;
  }
  has_news = update_verdict() || has_news;
  transport.advance(seconds);
  still_seconds_ += seconds;
  return update_pictures(is_held) || has_news;
}

bool Session::update_framing() {
  const Take now = take();
  if (wants_frame_ && picture_size.height > 0 && (shows_all() || now.effect())) {
    const float aspect =
        static_cast<float>(picture_size.width) / static_cast<float>(picture_size.height);
    framer_.ask([now, aspect, all = shows_all(), may_place = may_place_] {
      return all ? circle_of_builtins() : frame_take(now, aspect, may_place);
    });
    wants_frame_ = false;
  }
  const std::optional<Result<Framed>> framed = framer_.take();
  if (!framed || framer_.is_busy()) {
    return false;
  }
  if (*framed) {
    look.orbit = (*framed)->orbit;
    staging = may_place_ ? (*framed)->staging : staging;
  }
  may_place_ = false;
  return true;
}

bool Session::update_verdict() {
  const Document& document = shown().document();
  Case now{take(), document.text(), document.file().empty() ? "untitled.yaml" : document.file(),
           platform};
  // A drag of the spot changes little in a chart.
  now.take.staging.position.x = 0;
  now.take.staging.position.z = 0;
  const bool has_changed = now != judged_;
  if (has_changed) {
    judged_ = now;
    judge_.ask(std::move(now));
  }
  std::optional<Verdict> verdict = judge_.take();
  if (verdict) {
    verdict_ = std::move(*verdict);
    transport.set_length(verdict_.chart.length, verdict_.chart.wraps);
  }
  return has_changed || verdict;
}

bool Session::update_pictures(bool is_held) {
  ViewRequest now{take(),         transport.time(),   transport.is_playing(),
                  look,           picture_size.width, picture_size.height,
                  drawn_.is_final};
  if (now != drawn_) {
    still_seconds_ = 0;
  }
  now.is_final = !now.is_playing && still_seconds_ > kRestBeforeFinal * (is_held ? 3 : 1);
  if (now != drawn_ && now.height > 0) {
    drawn_ = now;
    painter_.ask(std::move(now));
  }
  std::optional<ViewReply> reply = painter_.take();
  if (reply) {
    pictures_ = std::move(reply);
    return true;
  }
  return false;
}

}  // namespace mote::studio
