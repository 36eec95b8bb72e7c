// Rules that put one common way of writing something in place of a similar one.
#include "explain/rules/rewrite.h"
#include "explain/rules/rules.h"

namespace snakecheck::fix {

Changes other_ends_of_lists(const Program& program) {
  return rewritten(program, {{"python", ". pop {{ ( ) }}", {"(0)"}},
                             {"python", ". pop {{ ( 0 ) }}", {"()"}},
                             {"python", ". {{ append ( $A ) }}", {"insert(0, $A)"}},
                             {"python", ". {{ insert ( 0 , $A ) }}", {"append($A)"}},
                             {"java", "$list . get ( {{ 0 }} )", {"$list.size() - 1"}},
                             {"java", "$list . remove ( {{ 0 }} )", {"$list.size() - 1"}},
                             {"java", "( {{ $list . size ( ) - 1 }} )", {"0"}},
                             {"javascript", ". splice ( {{ $A }} )", {"$A, 1"}},
                             {"javascript", "$list [ {{ 0 }} ]", {"$list.length - 1"}},
                             {"javascript", "$list [ {{ $list . length - 1 }} ]", {"0"}},
                             {"c cpp java javascript", "[ {{ $a ++ }} ]", {"++$a", "$a"}},
                             {"c cpp java javascript", "[ {{ ++ $a }} ]", {"$a++"}},
                             {"c cpp java javascript", "[ {{ $a -- }} ]", {"--$a"}},
                             {"c cpp java javascript", "[ {{ -- $a }} ]", {"$a--"}}});
}

Changes other_slices(const Program& program) {
  return rewritten(program,
                   {{"python", "list ( $a ) [ : $A ]", {"$a"}},
                    {"python", "list ( $a ) [ $A : ]", {"$a"}},
                    {"python", "$a [ : $A ]", {"$a"}},
                    {"python", "$a [ $A : ]", {"$a"}},
                    {"python", "in {{ $list }} :", {"$list[:-1]", "$list[1:]", "reversed($list)"}},
                    {"python", "range ( {{ $A }} )", {"1, $A", "1, $A + 1"}},
                    {"javascript", "$a . slice ( $A )", {"$a"}},
                    {"javascript", "$a . slice ( $A , $B )", {"$a"}}});
}

Changes other_keywords(const Program& program) {
  return rewritten(program, {{"python", "elif", {"if"}},
                             {"python", "$a {{ in }} $b :", {"not in"}},
                             {"python", "$a {{ not in }}", {"in"}},
                             {"c cpp java javascript", "else if", {"if"}}});
}

// The two values of a conditional expression change places.
Changes swapped_choices(const Program& program) {
  return rewritten(program, {{"c cpp java javascript", "? {{ $a : $b }}", {"$b : $a"}},
                             {"c cpp java javascript", "? {{ $A : $B }} $end", {"$B : $A"}},
                             {"c cpp java javascript", "? {{ $A : $B }} )", {"$B : $A"}},
                             {"python", "$a if $A else $b", {"$b if $A else $a"}}});
}

Changes other_groupings(const Program& program) {
  return rewritten(program, {{"", "$a + $b % $c", {"($a + $b) % $c"}},
                             {"", "$a - $b % $c", {"($a - $b) % $c"}},
                             {"", "$a + $b / $c", {"($a + $b) / $c"}},
                             {"", "$a + $b // $c", {"($a + $b) // $c"}},
                             {"", "$a / $b * $c", {"$a * $c / $b"}},
                             {"", "$a // $b * $c", {"$a * $c // $b"}},
                             {"", "$a & $b == $c", {"($a & $b) == $c"}},
                             {"", "$a & $b != $c", {"($a & $b) != $c"}}});
}

Changes other_roundings(const Program& program) {
  return rewritten(program, {{"python", "$a // $b", {"($a + $b - 1) // $b", "int($a / $b)"}},
                             {"python", "round ( $A )", {"int($A + 0.5)"}},
                             {"c cpp java", "$a / $b", {"($a + $b - 1) / $b"}},
                             {"", "( {{ $a + $b }} ) / 2", {"$a + $b + 1"}},
                             {"", "( {{ $a + $b }} ) // 2", {"$a + $b + 1"}}});
}

Changes nonnegative_differences(const Program& program) {
  return rewritten(
      program,
      {{"python cpp", "= {{ $a - $b }} $end", {"abs($a - $b)", "max($a - $b, 0)"}},
       {"python cpp", "+= {{ $a - $b }} $end", {"abs($a - $b)", "max($a - $b, 0)"}},
       {"java javascript", "= {{ $a - $b }} $end", {"Math.abs($a - $b)", "Math.max($a - $b, 0)"}},
       {"java javascript",
        "+= {{ $a - $b }} $end",
        {"Math.abs($a - $b)", "Math.max($a - $b, 0)"}}});
}

// The other direction, or a second key for items whose first keys are equal.
Changes other_orders(const Program& program) {
  const std::vector<std::string_view> by_indexes{
      "$a[$A] != $b[$A] ? $a[$A] - $b[$A] : $a[0] - $b[0]",
      "$a[$A] != $b[$A] ? $a[$A] - $b[$A] : $a[1] - $b[1]",
      "$a[$A] != $b[$A] ? $a[$A] - $b[$A] : $b[0] - $a[0]",
      "$a[$A] != $b[$A] ? $a[$A] - $b[$A] : $b[1] - $a[1]"};
  return rewritten(
      program,
      {{"python",
        "lambda $a : {{ $a [ $A ] }}",
        {"($a[$A], $a[0])", "($a[$A], $a[1])", "($a[$A], -$a[0])", "($a[$A], -$a[1])", "-$a[$A]"}},
       {"python", "key = {{ len }}", {"lambda item: (len(item), item)"}},
       {"python", ". sort {{ ( ) }}", {"(reverse=True)", "(key=lambda item: (item[1], item[0]))"}},
       {"python",
        "sorted ( {{ $A }} )",
        {"$A, reverse=True", "$A, key=lambda item: (item[1], item[0])", "set($A)"}},
       {"java javascript", "$a [ $A ] - $b [ $A ]", by_indexes},
       {"java", "Integer . compare ( $a [ $A ] , $b [ $A ] )", by_indexes},
       {"cpp", "return {{ $a . $A < $b . $A }} ;", {"$a.$A != $b.$A ? $a.$A < $b.$A : $a < $b"}},
       {"cpp", "sort ( {{ $a . begin ( ) , $a . end ( ) }} )", {"$a.rbegin(), $a.rend()"}}});
}

// The answer may be the best entry of a table, and not its last.
Changes best_entries(const Program& program) {
  const std::vector<std::string_view> in_python{"max($list)", "min($list)", "sum($list)"};
  const std::vector<std::string_view> in_cpp{"*max_element(begin($list), end($list))"};
  const std::vector<std::string_view> in_java{"java.util.Arrays.stream($list).max().getAsInt()"};
  return rewritten(program, {{"python", "print ( {{ $list [ $A ] }} )", in_python},
                             {"python", "return {{ $list [ $A ] }} $end", in_python},
                             {"cpp", "<< {{ $list [ $A ] }}", in_cpp},
                             {"cpp", ", {{ $list [ $A ] }} ) ;", in_cpp},
                             {"java", "println ( {{ $list [ $A ] }} )", in_java},
                             {"java", "print ( {{ $list [ $A ] }} )", in_java},
                             {"javascript", "log ( {{ $list [ $A ] }} )", {"Math.max(...$list)"}}});
}

// Idioms that look alike and differ in one detail.
Changes near_idioms(const Program& program) {
  return rewritten(program, {{"python", "{{ list }} ( map (", {"tuple"}},
                             {"python", "{{ tuple }} ( map (", {"list"}},
                             {"", "$a {{ += }} $b", {"="}},
                             {"cpp", "++ $a . begin ( )", {"$a.begin()"}},
                             {"cpp", "-- $a . end ( )", {"$a.end()"}},
                             {"c cpp", "abs ( $A ) % $b", {"($A + $b) % $b"}},
                             {"python", "abs ( $A ) % $b", {"($A) % $b"}},
                             {"java javascript", "Math . abs ( $A ) % $b", {"($A + $b) % $b"}}});
}

}  // namespace snakecheck::fix
