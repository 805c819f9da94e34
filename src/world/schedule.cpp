#include "world/schedule.h"

#include <cmath>

namespace mote::world {
namespace {

using ir::Input;
using ir::Output;

// A rate that changes with time is read in the middle of pieces of about this length.
constexpr Ticks kRatePiece = kTicksPerSecond / 200;

// The short decimal that a float stands for. A rate of 0.1 then gives exactly 10 births in 100 s.
double as_written(float value) {
  if (value < 1e-9f || value == std::floor(value)) {
    return value;
  }
  double scale = 1;
  while (value * scale < 1e6) {
    scale *= 10;
  }
  const double decimal = std::floor(value * scale + 0.5) / scale;
  return static_cast<float>(decimal) == value ? decimal : value;
}

class Planner {
 public:
  Planner(cpu::Pool& pool, const Window& window, Schedule& schedule, Array<BirthRun>& runs)
      : pool_(pool), window_(window), schedule_(schedule), runs_(runs) {}

  std::uint64_t run() {
    if (!schedule_.knows_timing) {
      evaluate(window_.from, 0);
      schedule_.delay = to_ticks(as_written(output(Output::Delay)));
      schedule_.duration = to_ticks(as_written(output(Output::Duration)));
      schedule_.wanted_rate = as_written(output(Output::Rate));
      schedule_.knows_timing = true;
    }

    // Ids go in order of time, whatever the steps were.
    Ticks burst = next_burst();
    for (; burst <= window_.to; burst = next_burst()) {
      stream_until(burst - 1);
      add_burst(burst);
    }
    stream_until(window_.to);

    const bool streams_on = pool_.program.has_stream && window_.to < stream_end();
    schedule_.has_births_to_come = streams_on || burst != kNever;
    schedule_.next_due = std::min(burst, streams_on ? next_stream_event() : kNever);
    return lost_;
  }

 private:
  bool repeats() const { return window_.runs_until_stopped && !pool_.program.once; }

  Ticks stream_end() const { return repeats() ? kNever : schedule_.delay + schedule_.duration; }

  void evaluate(Ticks time, std::uint32_t burst) {
    pool_.emit.bind([&](Input input) {
      if (input == Input::Time) {
        return ir::to_word(static_cast<float>(to_seconds(time)));
      }
      return input == Input::Burst ? burst : pool_.table.column(input)[window_.row];
    });
  }

  float output(Output which) { return pool_.emit.output(which).number(0); }

  Ticks next_burst() const {
    if (!pool_.program.has_burst) {
      return kNever;
    }
    if (!repeats() || window_.loop == 0) {
      const bool is_past = schedule_.has_burst || schedule_.delay <= last_burst_;
      return is_past ? kNever : schedule_.delay;
    }
    const Ticks covered = last_burst_ - schedule_.delay;
    return schedule_.delay + (covered < 0 ? 0 : (covered / window_.loop + 1) * window_.loop);
  }

  void add_burst(Ticks time) {
    const Ticks number = window_.loop == 0 ? 0 : (time - schedule_.delay) / window_.loop;
    evaluate(time, static_cast<std::uint32_t>(number));
    add({.count = static_cast<std::uint64_t>(output(Output::Count)), .base = time});
    schedule_.has_burst = true;
    last_burst_ = time;
  }

  void stream_until(Ticks time) {
    const Ticks last = std::min(time, stream_end());
    Ticks from = std::max({schedule_.planned_until, schedule_.delay, window_.from});
    schedule_.planned_until = std::max(schedule_.planned_until, time);
    if (!pool_.program.has_stream || last < from) {
      return;
    }
    if (!std::exchange(schedule_.is_flowing, true)) {
      schedule_.base = from;
    }
    if (!window_.rate_reads_time) {
      flow(from, last, schedule_.wanted_rate);
      return;
    }
    // The pieces lie on one grid at any frame rate.
    do {
      const Ticks piece = from / kRatePiece * kRatePiece;
      const Ticks to = std::min(piece + kRatePiece, last);
      evaluate(piece + kRatePiece / 2, 0);
      flow(from, to, as_written(output(Output::Rate)));
      from = to;
    } while (from < last);
  }

  double phase_at(double time) const {
    const double ticks = time - static_cast<double>(schedule_.base);
    return schedule_.phase_at_base + ticks * schedule_.rate / kTicksPerSecond;
  }

  void flow(Ticks from, Ticks to, double rate) {
    if (rate != schedule_.rate) {
      schedule_.phase_at_base = phase_at(static_cast<double>(from));
      schedule_.base = from;
      schedule_.rate = rate;
    }
    if (rate == 0) {
      return;
    }
    // A birth belongs to the nearest tick, but one exactly at the stream's end is not part of it.
    double total = std::floor(phase_at(static_cast<double>(to) + 0.499)) + 1;
    if (stream_end() != kNever) {
      total = std::min(total, std::ceil(phase_at(static_cast<double>(stream_end()) - 0.001)));
    }
    const auto streamed = static_cast<double>(schedule_.streamed);
    if (total > streamed) {
      const auto count = static_cast<std::uint64_t>(total - streamed);
      add({.count = count,
           .base = schedule_.base,
           .first_phase = streamed - schedule_.phase_at_base,
           .interval = kTicksPerSecond / rate});
      schedule_.streamed += count;
    }
  }

  // It may be early, but never late.
  Ticks next_stream_event() const {
    if (!schedule_.is_flowing || window_.rate_reads_time) {
      return schedule_.delay;
    }
    if (schedule_.rate == 0) {
      return stream_end();
    }
    const double births = static_cast<double>(schedule_.streamed) - schedule_.phase_at_base;
    const double wait = std::min(births * kTicksPerSecond / schedule_.rate, 1e18);
    return std::min(schedule_.base + static_cast<Ticks>(wait) - 1, stream_end());
  }

  void add(BirthRun run) {
    run.row = window_.row;
    run.first_id = schedule_.next_id;
    run.earliest = window_.from;
    run.latest = window_.to;
    schedule_.next_id += run.count;
    if (run.count > 0 && !runs_.push(run)) {
      lost_ += run.count;
    }
  }

  cpu::Pool& pool_;
  const Window& window_;
  Schedule& schedule_;
  Array<BirthRun>& runs_;
  Ticks last_burst_ = schedule_.planned_until;  // or the end of the step before
  std::uint64_t lost_ = 0;
};

}  // namespace

std::uint64_t plan_births(cpu::Pool& pool, const Window& window, Schedule& schedule,
                          Array<BirthRun>& runs) {
  return Planner(pool, window, schedule, runs).run();
}

}  // namespace mote::world
