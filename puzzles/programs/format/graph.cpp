#include "puzzles/programs/format/graph.h"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/connected_components.hpp>
#include <boost/graph/topological_sort.hpp>

namespace snakecheck::programs {
namespace {

bool is_simple(std::vector<Edges::Edge> edges, bool is_directed) {
  for (auto& [from, to] : edges) {
    if (from == to) return false;
    if (!is_directed && from > to) std::swap(from, to);
  }
  std::ranges::sort(edges);
  return std::ranges::adjacent_find(edges) == edges.end();
}

// Of the vertices that have an edge.
template <class Direction>
auto graph_of(const std::vector<Edges::Edge>& edges) {
  std::unordered_map<std::int64_t, std::size_t> indices;
  const auto index_of = [&](std::int64_t vertex) {
    return indices.try_emplace(vertex, indices.size()).first->second;
  };
  boost::adjacency_list<boost::vecS, boost::vecS, Direction> graph;
  for (const auto& [from, to] : edges) boost::add_edge(index_of(from), index_of(to), graph);
  return graph;
}

bool is_connected(const std::vector<Edges::Edge>& edges, long double vertices) {
  if (vertices <= 1) return true;
  const auto graph = graph_of<boost::undirectedS>(edges);
  std::vector<int> components(boost::num_vertices(graph));
  return components.size() == vertices &&
         boost::connected_components(graph, components.data()) == 1;
}

bool is_acyclic(const std::vector<Edges::Edge>& edges) {
  std::vector<std::size_t> order;
  try {
    auto graph = graph_of<boost::directedS>(edges);
    boost::topological_sort(graph, std::back_inserter(order));
    return true;
  } catch (const boost::not_a_dag&) {
    return false;
  }
}

}  // namespace

std::optional<std::string> flaw_of_graph(const Item::Rules& rules,
                                         const std::vector<Edges::Edge>& edges, std::int64_t low,
                                         std::int64_t high) {
  const long double vertices = static_cast<long double>(high) - low + 1;
  if (rules.tree && edges.size() != vertices - 1)
    return "a tree has one edge less than it has vertices";
  if (rules.simple && !is_simple(edges, rules.dag)) return "an edge is a loop, or comes twice";
  if (rules.connected && !is_connected(edges, vertices)) return "the graph is not connected";
  if (rules.dag && !is_acyclic(edges)) return "the graph has a cycle";
  return std::nullopt;
}

}  // namespace snakecheck::programs
