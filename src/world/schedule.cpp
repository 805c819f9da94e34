#include "world/schedule.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace mote::world {
namespace {

using ir::Input;
using ir::Output;

// A rate that changes with time is read in the middle of pieces of about this length.
constexpr Ticks kRatePiece = kTicksPerSecond / 200;
// In time that the clock has jumped over, a rate or a count that varies is read at most this often,
// at even intervals, so that waking after hours is no hitch. A replay reads every piece of a day.
constexpr std::int64_t kMostReadings = 1 << 16;
constexpr std::int64_t kMostReadingsOfAReplay = 1 << 25;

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

  Unplanned run() {
    if (!schedule_.knows_timing) {
      read_timing();
    }

    if (schedule_.next_burst < window_.from && !lasts()) {
      skip_bursts();
    }
    // Ids go in order of time, whatever the steps were.
    while (schedule_.next_burst <= window_.to) {
      stream_until(schedule_.next_burst - 1);
      add_bursts(schedule_.next_burst);
    }
    stream_until(window_.to);

    const bool streams_on = pool_.program.has_stream && window_.to < stream_end();
    schedule_.has_births_to_come = streams_on || schedule_.next_burst != kNever;
    schedule_.next_due = std::min(schedule_.next_burst, streams_on ? next_stream_event() : kNever);
    return unplanned_;
  }

 private:
  // One of a series of bursts, with its place in the series over all turns of the loop.
  struct Occurrence {
    Ticks time = kNever;
    std::int64_t number = 0;
    std::int64_t left = 0;  // in the series, with this one; for a loop, in a whole turn
  };

  // The bursts of one entry, in one turn of the loop.
  struct Series {
    Ticks start = 0;
    Ticks every = 1;
    std::int64_t length = 0;
  };

  bool repeats() const { return window_.runs_until_stopped && !pool_.program.once; }
  bool loops() const { return repeats() && window_.loop != 0; }

  // A nested effect that never ends is still playing, however long ago it began.
  bool lasts() const { return pool_.program.role == ir::Role::Nest && !loops(); }
  std::int64_t most_readings() const {
    return window_.is_replayed ? kMostReadingsOfAReplay : kMostReadings;
  }
  Ticks stream_end() const { return repeats() ? kNever : schedule_.delay + schedule_.duration; }

  void evaluate(Ticks time, std::uint32_t entry = 0, std::int64_t burst = 0) {
    evaluate_emit(pool_, window_.row, time, entry, static_cast<std::uint32_t>(burst));
  }

  // A program from a snapshot may give anything.
  float output(Output which) {
    const double most = which == Output::Rate                               ? ir::kMaxRate
                        : which == Output::Count || which == Output::Repeat ? ir::kMaxCount
                                                                            : ir::kMaxSeconds;
    const float value = pool_.emit.output(which).number(0);
    return value > 0 ? std::min(value, static_cast<float>(most)) : 0;
  }

  void read_timing() {
    evaluate(window_.from);
    schedule_.delay = to_ticks(as_written(output(Output::Delay)));
    schedule_.duration = to_ticks(as_written(output(Output::Duration)));
    schedule_.wanted_rate = as_written(output(Output::Rate));
    schedule_.per_meter = as_written(output(Output::PerMeter));
    schedule_.knows_timing = true;
    find_next_burst(schedule_.planned_until);
  }

  // A loop cuts a series short where its next turn begins.
  Series series_of(std::uint32_t entry) {
    evaluate(0, entry);
    const Ticks start = schedule_.delay + to_ticks(as_written(output(Output::At)));
    const Ticks every = to_ticks(std::max(as_written(output(Output::Every)), ir::kMinLoop));
    const auto length = static_cast<std::int64_t>(output(Output::Repeat));
    return {start, every, loops() ? std::min(length, (window_.loop - 1) / every + 1) : length};
  }

  Occurrence first_after(Ticks time, std::uint32_t entry) {
    const auto [start, every, length] = series_of(entry);
    if (time < start) {
      return {start, 0, length};
    }
    const std::int64_t turn = loops() ? (time - start) / window_.loop : 0;
    const Ticks turn_start = start + turn * window_.loop;
    const std::int64_t next = (time - turn_start) / every + 1;
    if (next < length) {
      return {turn_start + next * every, turn * length + next, loops() ? length : length - next};
    }
    return loops() ? Occurrence{turn_start + window_.loop, (turn + 1) * length, length}
                   : Occurrence{};
  }

  void find_next_burst(Ticks after) {
    schedule_.next_burst = kNever;
    schedule_.burst_births = 0;
    for (std::uint32_t entry = 0; entry < pool_.program.burst_entries; ++entry) {
      const Occurrence next = first_after(after, entry);
      schedule_.next_burst = std::min(schedule_.next_burst, next.time);
      schedule_.burst_births += static_cast<double>(next.left) * output(Output::Count);
    }
  }

  void add_bursts(Ticks time) {
    for (std::uint32_t entry = 0; entry < pool_.program.burst_entries; ++entry) {
      const Occurrence next = first_after(time - 1, entry);
      if (next.time == time) {
        evaluate(time, entry, next.number);
        add({.count = static_cast<std::uint64_t>(output(Output::Count)), .base = time});
      }
    }
    find_next_burst(time);
  }

  // Gives ids to the bursts that the clock has jumped over. A stream's are given later, since the
  // order of births that nobody sees does not matter.
  void skip_bursts() {
    const ir::InputSet inputs = pool_.program.emit.inputs();
    const bool varies = inputs[index_of(Input::Time)] || inputs[index_of(Input::Burst)];
    for (std::uint32_t entry = 0; entry < pool_.program.burst_entries; ++entry) {
      const Series series = series_of(entry);
      const auto number_from = [&](Ticks time) {
        const Occurrence next = first_after(time - 1, entry);
        return next.time != kNever ? next.number : series.length;
      };
      const std::int64_t first = number_from(schedule_.next_burst);
      const std::int64_t end = number_from(window_.from);
      const std::int64_t stride = (end - first) / (varies ? most_readings() : 1) + 1;
      for (std::int64_t number = first; number < end; number += stride) {
        evaluate(series.start + number / series.length * window_.loop +
                     number % series.length * series.every,
                 entry, number);
        const std::uint64_t births = static_cast<std::uint64_t>(output(Output::Count)) *
                                     static_cast<std::uint64_t>(std::min(stride, end - number));
        schedule_.next_id += births;
        unplanned_.skipped += births;
      }
    }
    find_next_burst(window_.from - 1);
  }

  double rate_with_travel(double rate, double per_meter) const {
    return std::min(ir::kMaxRate, rate + per_meter * window_.speed);
  }

  void stream_until(Ticks time) {
    const Ticks last = std::min(time, stream_end());
    Ticks from = std::max(schedule_.planned_until, schedule_.delay);
    schedule_.planned_until = std::max(schedule_.planned_until, time);
    if (!pool_.program.has_stream || last < from) {
      return;
    }
    if (!std::exchange(schedule_.is_flowing, true)) {
      schedule_.base = from;
    }
    if (!window_.rate_reads_time) {
      flow(from, last, rate_with_travel(schedule_.wanted_rate, schedule_.per_meter));
      return;
    }
    // The pieces lie on one grid at any frame rate.
    const Ticks jumped = std::min(window_.from, last);
    const Ticks coarse =
        (std::max<Ticks>(jumped - from, 0) / kRatePiece / most_readings() + 1) * kRatePiece;
    do {
      const Ticks piece = from / kRatePiece * kRatePiece;
      const Ticks length =
          std::max(std::min(coarse, (jumped - piece) / kRatePiece * kRatePiece), kRatePiece);
      const Ticks to = std::min(piece + length, last);
      evaluate(piece + length / 2);
      flow(
          from, to,
          rate_with_travel(as_written(output(Output::Rate)), as_written(output(Output::PerMeter))));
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
    auto total = static_cast<double>(whole_ticks(phase_at(static_cast<double>(to) + 0.499)) + 1);
    if (stream_end() != kNever) {
      total = std::min(total, std::ceil(phase_at(static_cast<double>(stream_end()) - 0.001)));
    }
    const auto streamed = static_cast<double>(schedule_.streamed);
    if (total > streamed) {
      const auto count = static_cast<std::uint64_t>(whole_ticks(total - streamed));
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
    const Ticks wait = whole_ticks(births * kTicksPerSecond / schedule_.rate);
    return std::min(schedule_.base + wait - 1, stream_end());
  }

  void add(BirthRun run) {
    run.row = window_.row;
    run.first_id = schedule_.next_id;
    run.earliest = earliest_;
    run.latest = window_.to;
    schedule_.next_id += run.count;
    if (run.count == 0) {
      return;
    }
    if (!lasts() && earliest_ < window_.from && run.time_of(run.count - 1) < window_.from) {
      unplanned_.skipped += run.count;
    } else if (!runs_.push(run)) {
      unplanned_.lost += run.count;
    }
  }

  cpu::Pool& pool_;
  const Window& window_;
  Schedule& schedule_;
  Array<BirthRun>& runs_;
  // Before the window only if the clock has jumped.
  Ticks earliest_ = std::min(window_.from, schedule_.planned_until + 1);
  Unplanned unplanned_;
};

}  // namespace

void evaluate_emit(cpu::Pool& pool, std::uint32_t row, Ticks time, std::uint32_t entry,
                   std::uint32_t burst) {
  pool.emit.bind([&](Input input) {
    switch (input) {
      case Input::Time:
        return ir::to_word(static_cast<float>(to_seconds(time)));
      case Input::Burst:
        return burst;
      case Input::BurstEntry:
        return ir::to_word(static_cast<float>(entry));
      default:
        return pool.table.has(input) ? pool.table.column(input)[row] : 0;
    }
  });
}

Unplanned plan_births(cpu::Pool& pool, const Window& window, Schedule& schedule,
                      Array<BirthRun>& runs) {
  return Planner(pool, window, schedule, runs).run();
}

}  // namespace mote::world
