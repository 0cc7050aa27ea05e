// A bank transfer in a database transaction: retry on deadlock, translate one error into another,
// and keep going when the audit log fails inside a handler.
struct DatabaseError { int code; };
struct Deadlock : DatabaseError {};
struct ConstraintViolation : DatabaseError {};
struct TransferRefused { int account, reason; };

class Connection {
public:
  void execute(const char *sql);
};

class Statement {
public:
  Statement(Connection &connection, const char *sql);
  ~Statement();
  Statement &bind(int value);
  int run();

private:
  void *handle_;
};

void audit(const char *event, int account, int code);
void sleep_milliseconds(int duration);

class Transaction {
public:
  explicit Transaction(Connection &connection) : connection_(connection) {
    connection_.execute("BEGIN");
  }
  ~Transaction() {
    if (committed_) return;
    try {
      connection_.execute("ROLLBACK");
    } catch (const DatabaseError &) {
      // The server rolls back by itself when the connection is lost.
    }
  }
  void commit() {
    connection_.execute("COMMIT");
    committed_ = true;
  }

private:
  Connection &connection_;
  bool committed_ = false;
};

// Returns the number of attempts that it took.
int transfer(Connection &connection, int from, int to, int amount) {
  constexpr int max_attempts = 5;
  int pause = 10;
  for (int attempt = 1;; ++attempt) {
    try {
      Transaction transaction(connection);
      Statement balance(connection, "SELECT balance FROM accounts WHERE id = ?");
      if (balance.bind(from).run() < amount) throw TransferRefused{from, 0};
      Statement adjust(connection, "UPDATE accounts SET balance = balance + ? WHERE id = ?");
      adjust.bind(-amount).bind(from).run();
      adjust.bind(amount).bind(to).run();
      transaction.commit();
      return attempt;
    } catch (const Deadlock &) {
      if (attempt == max_attempts) throw;
      sleep_milliseconds(pause);
      pause *= 2;
    } catch (const ConstraintViolation &violation) {
      try {
        audit("refused", to, violation.code);
      } catch (...) {
        // The refusal matters more than its record.
      }
      throw TransferRefused{to, violation.code};
    }
  }
}
