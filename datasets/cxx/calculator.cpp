// A precedence-climbing calculator over big numbers, with a hierarchy of errors.
// Every temporary has a destructor, so nearly every call is an invoke.
struct Error {
  virtual ~Error() = default;
  virtual const char *what() const noexcept = 0;
};
struct SyntaxError : Error {
  int offset;
  explicit SyntaxError(int where) : offset(where) {}
  const char *what() const noexcept override { return "syntax error"; }
};
struct MathError : Error {};
struct DivisionByZero : MathError {
  const char *what() const noexcept override { return "division by zero"; }
};

class Number {
public:
  explicit Number(int small);
  Number(Number &&other) noexcept;
  Number &operator=(Number &&other) noexcept;
  ~Number();
  bool is_zero() const noexcept;

private:
  unsigned *limbs_;
  int size_;
};

Number operator+(const Number &, const Number &);
Number operator-(const Number &, const Number &);
Number operator*(const Number &, const Number &);
Number operator/(const Number &, const Number &);
Number variable(char name);
void print(const Number &value);
void print_error(const char *message, int offset);

class Calculator {
public:
  explicit Calculator(const char *line) : line_(line) {}
  Number expression(int weakest);
  void expect(char token) {
    if (peek() != token) throw SyntaxError(at_);
    ++at_;
  }

private:
  Number operand();
  char peek() noexcept {
    while (line_[at_] == ' ') ++at_;
    return line_[at_];
  }

  const char *line_;
  int at_ = 0;
};

static bool is_digit(char c) { return c >= '0' && c <= '9'; }

static int precedence(char token) {
  if (token == '+' || token == '-') return 1;
  return token == '*' || token == '/' ? 2 : 0;
}

Number Calculator::operand() {
  char first = peek();
  if (is_digit(first)) {
    Number value(0);
    while (is_digit(line_[at_])) value = value * Number(10) + Number(line_[at_++] - '0');
    return value;
  }
  if (first >= 'a' && first <= 'z') return variable(line_[at_++]);
  if (first == '-') {
    ++at_;
    return Number(0) - operand();
  }
  expect('(');
  Number inner = expression(1);
  expect(')');
  return inner;
}

Number Calculator::expression(int weakest) {
  Number left = operand();
  for (char token = peek(); precedence(token) >= weakest; token = peek()) {
    ++at_;
    Number right = expression(precedence(token) + 1);
    switch (token) {
    case '+': left = left + right; break;
    case '-': left = left - right; break;
    case '*': left = left * right; break;
    default:
      if (right.is_zero()) throw DivisionByZero();
      left = left / right;
    }
  }
  return left;
}

// Prints the value of each line, and returns how many lines failed.
int evaluate_lines(const char *const *lines, int count) {
  int failures = 0;
  for (int index = 0; index < count; ++index) {
    try {
      Calculator calculator(lines[index]);
      Number value = calculator.expression(1);
      calculator.expect('\0');
      print(value);
    } catch (const SyntaxError &error) {
      print_error(error.what(), error.offset);
      ++failures;
    } catch (const MathError &error) {
      print_error(error.what(), 0);
      ++failures;
    }
  }
  return failures;
}
