// A recursive-descent JSON parser that builds a tree of owned nodes, and frees what it has
// built when the input turns out to be wrong.
struct ParseError {
  const char *expected;
  int line, column;
};
struct DepthError : ParseError {};

class Text {
public:
  Text() noexcept = default;
  Text(Text &&other) noexcept : bytes_(other.bytes_), size_(other.size_) { other.bytes_ = nullptr; }
  ~Text() { delete[] bytes_; }
  void append(char byte);
  void append_code_point(unsigned code);

private:
  char *bytes_ = nullptr;
  unsigned size_ = 0;
};

class Node;

class NodePtr {
public:
  explicit NodePtr(Node *node) noexcept : node_(node) {}
  NodePtr(NodePtr &&other) noexcept : node_(other.release()) {}
  ~NodePtr();
  Node *operator->() const noexcept { return node_; }
  Node *release() noexcept {
    Node *node = node_;
    node_ = nullptr;
    return node;
  }

private:
  Node *node_;
};

class Node {
public:
  enum Kind { Null, False, True, Array, Object };
  explicit Node(Kind kind);
  explicit Node(double number);
  explicit Node(Text &&text);
  ~Node();
  void push(NodePtr &&element);
  void insert(Text &&key, NodePtr &&value);

private:
  int kind_;
  void *payload_[3];
};

inline NodePtr::~NodePtr() { delete node_; }

double to_double(const char *first, const char *last);
void report(const char *expected, int line, int column);

class Parser {
public:
  Parser(const char *first, const char *last) : at_(first), end_(last), line_start_(first) {}
  NodePtr document();

private:
  static constexpr int max_depth = 200;

  struct Nesting {
    int &depth;
    explicit Nesting(int &counter) : depth(counter) { ++depth; }
    ~Nesting() { --depth; }
  };

  NodePtr value();
  NodePtr array();
  NodePtr object();
  NodePtr number();
  Text string();
  unsigned hex4();
  void keyword(const char *word);
  void skip_space() noexcept;
  [[noreturn]] __attribute__((noinline)) void fail(const char *expected) const;

  char peek() const noexcept { return at_ < end_ ? *at_ : '\0'; }
  int column() const noexcept { return int(at_ - line_start_) + 1; }
  bool accept(char token) noexcept {
    skip_space();
    if (peek() != token) return false;
    ++at_;
    return true;
  }
  void expect(char token, const char *name) {
    if (!accept(token)) fail(name);
  }

  const char *at_, *end_, *line_start_;
  int line_ = 1, depth_ = 0;
};

void Parser::fail(const char *expected) const { throw ParseError{expected, line_, column()}; }

__attribute__((noinline)) void Parser::skip_space() noexcept {
  for (char c = peek(); c == ' ' || c == '\t' || c == '\r' || c == '\n'; c = peek()) {
    ++at_;
    if (c == '\n') ++line_, line_start_ = at_;
  }
}

void Parser::keyword(const char *word) {
  for (const char *letter = word; *letter; ++letter, ++at_)
    if (peek() != *letter) fail(word);
}

unsigned Parser::hex4() {
  unsigned code = 0;
  for (int count = 0; count < 4; ++count, ++at_) {
    char digit = peek(), lower = char(digit | 0x20);
    if (digit >= '0' && digit <= '9') code = code * 16 + unsigned(digit - '0');
    else if (lower >= 'a' && lower <= 'f') code = code * 16 + unsigned(lower - 'a' + 10);
    else fail("a hexadecimal digit");
  }
  return code;
}

Text Parser::string() {
  expect('"', "a string");
  Text text;
  while (peek() != '"') {
    char c = peek();
    if (static_cast<unsigned char>(c) < ' ') fail("a closing quote");
    ++at_;
    if (c != '\\') {
      text.append(c);
      continue;
    }
    if (at_ == end_) fail("an escape");
    switch (char escape = *at_++) {
    case 'b': text.append('\b'); break;
    case 'f': text.append('\f'); break;
    case 'n': text.append('\n'); break;
    case 'r': text.append('\r'); break;
    case 't': text.append('\t'); break;
    case 'u': text.append_code_point(hex4()); break;
    case '"': case '\\': case '/': text.append(escape); break;
    default: fail("an escape");
    }
  }
  ++at_;
  return text;
}

NodePtr Parser::number() {
  const char *first = at_;
  for (char c = peek(); (c >= '-' && c <= '9') || c == '+' || (c | 0x20) == 'e'; c = peek()) ++at_;
  if (at_ == first) fail("a value");
  return NodePtr(new Node(to_double(first, at_)));
}

NodePtr Parser::array() {
  NodePtr list(new Node(Node::Array));
  if (accept(']')) return list;
  do list->push(value());
  while (accept(','));
  expect(']', "',' or ']'");
  return list;
}

NodePtr Parser::object() {
  NodePtr map(new Node(Node::Object));
  if (accept('}')) return map;
  do {
    Text key = string();
    expect(':', "':'");
    map->insert(static_cast<Text &&>(key), value());
  } while (accept(','));
  expect('}', "',' or '}'");
  return map;
}

NodePtr Parser::value() {
  Nesting nesting(depth_);
  if (depth_ > max_depth) throw DepthError{{"less nesting", line_, column()}};
  if (accept('[')) return array();
  if (accept('{')) return object();
  switch (peek()) {
  case '"': return NodePtr(new Node(string()));
  case 't': keyword("true"); return NodePtr(new Node(Node::True));
  case 'f': keyword("false"); return NodePtr(new Node(Node::False));
  case 'n': keyword("null"); return NodePtr(new Node(Node::Null));
  default: return number();
  }
}

NodePtr Parser::document() {
  NodePtr root = value();
  skip_space();
  if (at_ != end_) fail("the end of the text");
  return root;
}

// Null if the text is not JSON. Excessive nesting is left to the caller.
Node *parse_json(const char *first, const char *last) {
  try {
    return Parser(first, last).document().release();
  } catch (const DepthError &) {
    throw;
  } catch (const ParseError &error) {
    report(error.expected, error.line, error.column);
    return nullptr;
  }
}
