using System;
using System.Collections.Generic;

class Program {
  static HashSet<int> apples = new HashSet<int>();
  static Dictionary<int, string> turns = new Dictionary<int, string>();
  static Dictionary<int, int> entered = new Dictionary<int, int> { { 129, 0 } };

  static void Main() {
    int n = int.Parse(Console.ReadLine());
    for (int k = int.Parse(Console.ReadLine()); k > 0; k--) {
      string[] words = Console.ReadLine().Split();
      apples.Add(int.Parse(words[0]) * 128 + int.Parse(words[1]));
    }
    for (int l = int.Parse(Console.ReadLine()); l > 0; l--) {
      string[] words = Console.ReadLine().Split();
      turns[int.Parse(words[0])] = words[1];
    }
    int[] steps = { 1, 128, -1, -128 };
    for (int now = 1, head = 129, heading = 0, length = 1; ; now++) {
      head += steps[heading];
      bool outside = head < 128 || head / 128 > n || head % 128 < 1 || head % 128 > n;
      if (outside || entered.ContainsKey(head) && now - entered[head] <= length) {
        Console.WriteLine(now);
        return;
      }
      entered[head] = now;
      if (apples.Remove(head)) length++;
      if (turns.ContainsKey(now)) heading = (heading + (turns[now] == "D" ? 1 : 3)) % 4;
    }
  }
}
