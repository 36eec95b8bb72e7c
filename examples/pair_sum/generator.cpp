// An ordinary generator, which seeds itself.
#include <iostream>
#include <random>

int main() {
  std::mt19937 engine(std::random_device{}());
  std::uniform_int_distribution<int> any_number(-1000, 1000);
  const int count = std::uniform_int_distribution<int>(2, 100)(engine);
  std::cout << count << " " << any_number(engine) << "\n";
  for (int i = 1; i <= count; ++i) std::cout << any_number(engine) << (i < count ? " " : "\n");
}
