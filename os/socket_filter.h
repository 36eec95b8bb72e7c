#pragma once

namespace snakecheck::os {

// From now on this process and all that it starts can make no Unix socket, apart from a connected
// pair of stream sockets. It makes system calls only, and returns whether that has worked.
bool bar_unix_sockets();

}  // namespace snakecheck::os
