// A stack machine whose scripts have handlers of their own. The dispatch loop sits inside a try,
// and the C++ handler resumes it at the script's handler, so the registers are live in the pad.
struct Trap { int code; };

enum Opcode : unsigned char {
  Push, Load, Store, Add, Multiply, Divide, Less, Jump, JumpIfZero, Call, Try, EndTry, Raise, Return
};
enum TrapCode { BadOpcode = 1, BadAddress, StackOverflow, StackUnderflow, DivideError, OutOfFuel };

struct Instruction {
  Opcode opcode;
  short operand;
};

struct Host {
  virtual int load(int slot) = 0;
  virtual void store(int slot, int value) = 0;
  virtual int call(int function, int argument) = 0;
  virtual void enter() = 0;
  virtual void leave(int fuel_left) noexcept = 0;
};

[[noreturn]] __attribute__((noinline)) static void trap(int code) { throw Trap{code}; }

namespace {
template <class T, int capacity> class Stack {
public:
  void push(T item) {
    if (size == capacity) trap(StackOverflow);
    items_[size++] = item;
  }
  T pop() {
    if (size == 0) trap(StackUnderflow);
    return items_[--size];
  }
  int size = 0;

private:
  T items_[capacity];
};

struct Handler { int address, depth; };

struct Session {
  Session(Host &owner, int budget) : host(owner), fuel(budget) { host.enter(); }
  ~Session() { host.leave(fuel); }
  Host &host;
  int fuel;
};
}  // namespace

int interpret(const Instruction *code, int length, Host &host, int fuel) {
  Session session(host, fuel);
  Stack<int, 64> stack;
  Stack<Handler, 8> handlers;
  int next = 0;
  for (;;) {
    try {
      if (session.fuel-- <= 0) trap(OutOfFuel);
      if (next < 0 || next >= length) trap(BadAddress);
      const auto [opcode, operand] = code[next++];
      switch (opcode) {
      case Push: stack.push(operand); break;
      case Load: stack.push(host.load(operand)); break;
      case Store: host.store(operand, stack.pop()); break;
      case Add: stack.push(int(unsigned(stack.pop()) + unsigned(stack.pop()))); break;
      case Multiply: stack.push(int(unsigned(stack.pop()) * unsigned(stack.pop()))); break;
      case Divide: {
        int divisor = stack.pop(), dividend = stack.pop();
        if (divisor == 0 || (divisor == -1 && dividend < -__INT_MAX__)) trap(DivideError);
        stack.push(dividend / divisor);
        break;
      }
      case Less: {
        int right = stack.pop(), left = stack.pop();
        stack.push(left < right);
        break;
      }
      case Jump: next = operand; break;
      case JumpIfZero: next = stack.pop() ? next : operand; break;
      case Call: stack.push(host.call(operand, stack.pop())); break;
      case Try: handlers.push({operand, stack.size}); break;
      case EndTry: handlers.pop(); break;
      case Raise: trap(stack.pop());
      case Return: return stack.pop();
      default: trap(BadOpcode);
      }
    } catch (const Trap &caught) {
      if (handlers.size == 0 || session.fuel < 0) throw;
      Handler handler = handlers.pop();
      if (stack.size > handler.depth) stack.size = handler.depth;
      stack.push(caught.code);
      next = handler.address;
    }
  }
}
