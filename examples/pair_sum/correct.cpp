// Tries every pair.
#include <iostream>
#include <vector>

int main() {
  int count = 0;
  long long target = 0;
  std::cin >> count >> target;
  std::vector<long long> numbers(count);
  for (long long& number : numbers) std::cin >> number;
  for (int first = 0; first < count; ++first) {
    for (int second = first + 1; second < count; ++second) {
      if (numbers[first] + numbers[second] != target) continue;
      std::cout << first + 1 << " " << second + 1 << "\n";
      return 0;
    }
  }
  std::cout << "-1\n";
}
