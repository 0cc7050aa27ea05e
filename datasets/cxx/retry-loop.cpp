// Loops that hold invokes and test a condition that never changes inside them.
struct Timeout { int waited; };

extern "C" {
int send_plain(int packet);
int send_sealed(int packet);
void report_timeout(int packet, int waited) noexcept;
int open_channel() noexcept;
void close_channel(int channel, int sent) noexcept;
}

// The try is inside the loop: its handler goes on to the next turn.
extern "C" int send_all(int count, int sealed) {
  int sent = 0;
  for (int packet = 0; packet < count; ++packet) {
    try {
      if (sealed)
        sent += send_sealed(packet);
      else
        sent += send_plain(packet);
    } catch (const Timeout &timeout) {
      report_timeout(packet, timeout.waited);
    }
  }
  return sent;
}

struct Channel {
  int handle = open_channel();
  int sent = 0;
  ~Channel() { close_channel(handle, sent); }
};

// The cleanup is outside the loop: its landing pad is an exit, and uses a value of the loop.
extern "C" int send_until_failure(int count, int sealed) {
  Channel channel;
  for (int packet = 0; packet < count; ++packet) {
    if (sealed)
      channel.sent += send_sealed(packet);
    else
      channel.sent += send_plain(packet);
  }
  return channel.sent;
}
