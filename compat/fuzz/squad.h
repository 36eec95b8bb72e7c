#pragma once

#include "fuzz/worker_pool.h"

namespace snakecheck::fuzz {

using Squad = WorkerPool;

}  // namespace snakecheck::fuzz
