#include "description/event_graph.h"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "description/wording.h"
#include "ir/limits.h"

namespace mote::description {
namespace {

constexpr std::size_t kMostNamesCompared = 10'000;  // for all of a file's suggestions
constexpr std::size_t kLongestChainShown = 2 * ir::kMaxEventDepth;

// Those of the layers themselves. `path` leads to the layers.
std::vector<Link> direct_links(std::span<const Layer> layers, const std::vector<LayerKey>& path) {
  std::vector<Link> links;
  const auto add = [&](LayerKey step, Link link) {
    link.path = path;
    link.path.push_back(step);
    links.push_back(std::move(link));
  };
  for (std::size_t i = 0; i < layers.size(); ++i) {
    if (layers[i].play) {
      add({i, "play"}, {.played = *layers[i].play});
    }
    for (const auto& [key, member] : kNamedEvents) {
      const std::optional<Event>& event = layers[i].*member;
      if (event && event->play) {
        add({i, key}, {.played = *event->play});
      } else if (event && !event->layers.empty()) {
        add({i, key}, {.layers = event->layers});
      }
    }
  }
  return links;
}

void add_named_links(std::span<const Layer> layers, const std::vector<LayerKey>& path,
                     std::vector<Link>& links) {
  for (Link& link : direct_links(layers, path)) {
    if (link.layers.empty()) {
      links.push_back(std::move(link));
    } else {
      add_named_links(link.layers, link.path, links);
    }
  }
}

struct Edge {
  std::size_t from = 0;
  std::size_t to = 0;
  Link link;
};

// An effect, or the layers that are written in one of its events.
struct Vertex {
  std::size_t effect = 0;
  std::span<const Layer> layers;
  std::vector<LayerKey> path;
  std::vector<Edge> edges;
  std::vector<std::size_t> played_by;
  std::size_t depth = 0;      // events in the longest chain that starts here
  std::size_t nested = 0;     // layers and cues, with those of all that it nests
  std::size_t unsettled = 0;  // edges whose depth is unknown; it stays above 0 if they loop
};

using Chain = std::vector<Edge>;

// The added effects are its first vertices, and events' layers its last. Nothing here recurses,
// since a chain can be as long as its file.
class Graph {
 public:
  Graph(std::span<const Effect> added, std::span<const Effect* const> present, std::size_t most)
      : added_(added.size()), most_(most) {
    for (const Effect& effect : added) {
      add(effect);
    }
    for (const Effect* effect : present) {
      if (!index_.contains(effect->name)) {
        add(*effect);
      }
    }
  }

  std::vector<LinkFault> check() && {
    connect();
    settle_depths();
    find_loops();
    find_deep_chains();
    return std::move(faults_);
  }

 private:
  void add(const Effect& effect) {
    index_.emplace(effect.name, vertices_.size());
    names_.emplace_back(effect.name);
    vertices_.push_back(
        {.effect = vertices_.size(), .layers = effect.layers, .nested = effect.cues.size()});
  }

  void join(const Edge& edge) {
    vertices_[edge.from].edges.push_back(edge);
    vertices_[edge.to].played_by.push_back(edge.from);
  }

  void connect() {
    for (std::size_t from = 0; from < vertices_.size(); ++from) {
      for (const Link& link : direct_links(vertices_[from].layers, vertices_[from].path)) {
        if (!link.layers.empty()) {
          vertices_.push_back({vertices_[from].effect, link.layers, link.path});
          join({from, vertices_.size() - 1, link});
        } else if (const auto to = index_.find(link.played); to != index_.end()) {
          join({from, to->second, link});
        } else if (faults_.size() < most_) {
          blame({.from = from, .link = link},
                fmt::format("{} {}, but no effect in this file or the library has that name{}",
                            link.path.back().key == "play" ? "names" : "plays", quote(link.played),
                            faults_.size() * names_.size() < kMostNamesCompared
                                ? did_you_mean(link.played, names_)
                                : ""));
        }
      }
    }
  }

  // Kahn's topological sort, from the effects that play nothing.
  void settle_depths() {
    std::vector<std::size_t> settled;
    for (std::size_t i = 0; i < vertices_.size(); ++i) {
      vertices_[i].unsettled = vertices_[i].edges.size();
      if (vertices_[i].edges.empty()) {
        settled.push_back(i);
      }
    }
    for (std::size_t next = 0; next < settled.size(); ++next) {
      Vertex& played = vertices_[settled[next]];
      count_nested(played);
      for (const std::size_t i : played.played_by) {
        vertices_[i].depth = std::max(vertices_[i].depth, played.depth + 1);
        if (--vertices_[i].unsettled == 0) {
          settled.push_back(i);
        }
      }
    }
  }

  // Those that it plays are counted already. It is blamed only if none of them was.
  void count_nested(Vertex& vertex) {
    vertex.nested += vertex.layers.size();
    const Edge* largest = nullptr;
    for (const Edge& edge : vertex.edges) {
      if (edge.link.path.back().key == "play") {
        vertex.nested = std::min(vertex.nested + vertices_[edge.to].nested, kMaxNestedLayers + 1);
        largest = largest == nullptr || vertices_[edge.to].nested > vertices_[largest->to].nested
                      ? &edge
                      : largest;
      }
    }
    if (vertex.nested > kMaxNestedLayers && vertex.effect < added_ &&
        (vertices_[largest->to].nested <= kMaxNestedLayers ||
         vertices_[largest->to].effect >= added_)) {
      blame(*largest,
            fmt::format(
                "nests more than {} layers, at all depths; play fewer, or raise a 'count' instead",
                kMaxNestedLayers));
    }
  }

  void find_loops() {
    const auto leads_to_loop = [this](const Edge& edge) {
      return vertices_[edge.to].unsettled > 0;
    };
    std::vector<bool> seen(vertices_.size());
    for (std::size_t start = 0; start < added_; ++start) {
      Chain walk;
      std::size_t at = start;
      while (vertices_[at].unsettled > 0 && !seen[at]) {
        seen[at] = true;
        walk.push_back(*std::ranges::find_if(vertices_[at].edges, leads_to_loop));
        at = walk.back().to;
      }
      Chain loop(std::ranges::find(walk, at, &Edge::from), walk.end());
      if (!loop.empty()) {
        std::ranges::rotate(loop, std::ranges::min_element(loop, {}, &Edge::from));
        blame(loop.front(), "loops forever: " + spell(loop) + "; remove one of these events");
      }
    }
  }

  void find_deep_chains() {
    const auto depth_after = [this](const Edge& edge) { return vertices_[edge.to].depth; };
    for (const Vertex& root : vertices_) {
      if (!root.played_by.empty() || root.unsettled > 0 || root.depth <= ir::kMaxEventDepth) {
        continue;
      }
      Chain chain;
      Edge last_added;
      for (const Vertex* at = &root; chain.size() <= ir::kMaxEventDepth;) {
        chain.push_back(*std::ranges::max_element(at->edges, {}, depth_after));
        at = &vertices_[chain.back().to];
        if (vertices_[chain.back().from].effect < added_) {
          last_added = chain.back();
        }
      }
      blame(last_added, fmt::format("makes a chain of more than {} events: {}; shorten it",
                                    ir::kMaxEventDepth, spell(chain)));
    }
  }

  std::string name_of(std::size_t vertex) const {
    return vertex < names_.size() ? quote(names_[vertex])
                                  : fmt::format("{}.layers", vertices_[vertex].path.back().key);
  }

  std::string spell(const Chain& chain) const {
    std::string text = name_of(chain.front().from);
    for (std::size_t i = 0; i < std::min(chain.size(), kLongestChainShown); ++i) {
      text += " -> " + name_of(chain[i].to);
    }
    return chain.size() > kLongestChainShown ? text + " -> ..." : text;
  }

  void blame(const Edge& edge, std::string_view problem) {
    if (faults_.size() < most_) {
      faults_.push_back({vertices_[edge.from].effect, edge.link,
                         fmt::format("'{}' {}", edge.link.path.back().key, problem)});
    }
  }

  std::size_t added_;
  std::size_t most_;
  std::vector<Vertex> vertices_;
  std::vector<std::string_view> names_;
  std::unordered_map<std::string_view, std::size_t> index_;
  std::vector<LinkFault> faults_;
};

}  // namespace

std::vector<Link> links_of(const Effect& effect) {
  std::vector<Link> links;
  add_named_links(effect.layers, {}, links);
  return links;
}

std::vector<LinkFault> check_links(std::span<const Effect> added,
                                   std::span<const Effect* const> present, std::size_t most) {
  return Graph(added, present, most).check();
}

}  // namespace mote::description
