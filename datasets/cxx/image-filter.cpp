// Numeric loops with a few calls that can throw. Many values are live across those calls and few
// are needed by the handlers, which is where setjmp/longjmp lowering costs most.
struct Cancelled {};
struct CorruptRow { int row; };

class Image {
public:
  int width() const noexcept { return width_; }
  int height() const noexcept { return height_; }
  void decode_row(int y, unsigned char *pixels) const;
  void encode_row(int y, const unsigned char *pixels);

private:
  int width_, height_;
};

void poll_for_cancel(int done, int total);

class Row {
public:
  explicit Row(int width) : pixels(new unsigned char[unsigned(width)]()) {}
  ~Row() { delete[] pixels; }
  Row(const Row &) = delete;
  unsigned char *const pixels;
};

static unsigned char clamp(int value) {
  return static_cast<unsigned char>(value < 0 ? 0 : value > 255 ? 255 : value);
}

// Sharpens the inner pixels, and returns the number of rows that were written.
int sharpen(const Image &source, Image &result, int strength) {
  const int width = source.width(), height = source.height();
  if (width < 3 || height < 3) return 0;
  Row first(width), second(width), third(width), output(width);
  unsigned char *above = first.pixels, *middle = second.pixels, *below = third.pixels;
  source.decode_row(0, above);
  source.decode_row(1, middle);
  int written = 0;
  try {
    for (int y = 1; y + 1 < height; ++y) {
      source.decode_row(y + 1, below);
      for (int x = 1; x + 1 < width; ++x) {
        int edge = 4 * middle[x] - above[x] - below[x] - middle[x - 1] - middle[x + 1];
        output.pixels[x] = clamp(middle[x] + edge * strength / 16);
      }
      result.encode_row(y, output.pixels);
      ++written;
      unsigned char *spare = above;
      above = middle, middle = below, below = spare;
      if (y % 16 == 0) poll_for_cancel(y, height);
    }
  } catch (Cancelled) {
  }
  return written;
}

struct Levels {
  int darkest, brightest, skipped_rows;
  float mean, variance;
};

// Rows that cannot be decoded are left out.
Levels measure_levels(const Image &image) {
  const int width = image.width(), height = image.height();
  Row row(width);
  int darkest = 255, brightest = 0, skipped = 0;
  float sum = 0, squares = 0;
  for (int y = 0; y < height; ++y) {
    try {
      image.decode_row(y, row.pixels);
    } catch (const CorruptRow &) {
      ++skipped;
      continue;
    }
    for (int x = 0; x < width; ++x) {
      int level = row.pixels[x];
      if (level < darkest) darkest = level;
      if (level > brightest) brightest = level;
      sum += float(level);
      squares += float(level * level);
    }
    poll_for_cancel(y, height);
  }
  float count = float(width) * float(height - skipped);
  float mean = count > 0 ? sum / count : 0;
  return {darkest, brightest, skipped, mean, count > 0 ? squares / count - mean * mean : 0};
}
