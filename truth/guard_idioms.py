"""Guards for `guards.py`.

Each is its set-up, the test that makes the use safe, tests that only look as if they did, the use,
and what undoes the test. `a` and `b` go from -2 to 4.
"""

IDIOMS = [
    ("std::vector<int> v = numbers(a); unsigned i = b;", "i < v.size()", ["i <= v.size()", "!v.empty()"], "use(v.at(i));", "v.clear();"),
    ("std::vector<int> v = numbers(a);", "!v.empty()", ["v.size() != 1", "b > 0"], "use(v.at(0));", "drain(v);"),
    ("std::array<int, 2> v{};", "a >= 0 && a < 2", ["a < 2", "a >= 0 && a <= 2"], "use(v.at(a));", "a += b;"),
    ("std::optional<int> o = maybe(a), p = maybe(b);", "o.has_value()", ["p.has_value()", "o || p"], "use(o.value());", "o = p;"),
    ("std::variant<int, long> v = either(a);", "std::holds_alternative<int>(v)", ["v.index() == 1", "b > 0"], "use(std::get<int>(v));", "v = either(b);"),
    ("std::string s = word(a); size_t i = b;", "i <= s.size()", ["i <= s.size() + 1", "!s.empty()"], "use(s.substr(i).size());", "s.clear();"),
    ("const char *p = name(a), *q = name(b);", "p != nullptr", ["q != nullptr"], "use(std::string(p).size());", "p = q;"),
    ("std::function<int()> f = action(a), g = action(b);", "bool(f)", ["bool(g)"], "use(f());", "f.swap(g);"),
    ("Box x{a > 0}, y{b > 0};", "x.full()", ["y.full()", "!x.full()"], "use(x.get());", "x = y;"),
    ("", "a >= 0", ["b >= 0", "a >= -1"], "require(a);", "a = b;"),
    ("bool strict = b > 0;", "!strict", ["strict", "a != 0"], "parse(a, strict);", "strict = b <= 0;"),
    ("void (*f)() = a > 0 ? calm : angry;", "a > 0", ["b > 0"], "call(f);", "f = angry;"),
    # Widths and signs
    ("std::vector<int> v = numbers(a);", "b >= 0 && b < (int)v.size() && v.size() < 99", ["b < (int)v.size()", "(unsigned char)(b * 256) < v.size()"], "use(v.at(b));", "b -= 2;"),
    ("std::vector<int> v = numbers(a); size_t i = b;", "i < v.size() && i + 1 < v.size()", ["i + 2 <= v.size() + 1", "i <= v.size() - 1"], "use(v.at(i + 1));", "v.pop_back();"),
    ("std::vector<Wide> v(a > 0 ? a : 0);", "!v.empty()", ["v.capacity() < 3"], "use(v.at(v.size() - 1).x);", "v.pop_back();"),
    ("double x = a / 2.0;", "x >= 0", ["x >= -0.5", "!(x > 0)"], "root(x);", "x -= 1;"),
    # Loops
    ("std::array<int, 3> v{};", "b <= 3", ["b <= 4"], "for (int i = 0; i < b; i++) use(v.at(i));", "b++;"),
    ("std::vector<int> v = numbers(a); size_t n = b;", "n <= v.size()", ["n <= v.size() + 1"], "for (size_t i = n; i > 0; i--) use(v.at(i - 1));", "v.clear();"),
    ("std::vector<int> v = numbers(a); size_t n = b;", "n <= v.size()", ["n < 3"], "for (size_t i = 0; i != n; i++) use(v.at(i));", "for (int k = 0; k < a; k++) if (k == 1) v.clear();"),
    # Aliases
    ("std::vector<int> v = numbers(a), w = numbers(b), &r = b > 0 ? v : w;", "!r.empty()", ["!v.empty()"], "use(r.at(0));", "v.clear();"),
    ("std::optional<int> o = maybe(a); auto reset = [&] { o.reset(); };", "o != std::nullopt", ["o != 1"], "use(o.value());", "reset();"),
    ("Box x{a > 0}; Box *p = &x;", "p->full()", ["p != nullptr"], "use(x.get());", "try { require(b); } catch (Bad &) { p->has = false; }"),
    # Strings
    ("std::string s = word(a) + (b > 0 ? \":\" : \"\"); size_t at = s.find(':');", "at != s.npos", ["at != 0"], "use(s.substr(at).size() + s.substr(at + 1).size());", "s.resize(at);"),
    ("std::string s = word(a);", "!s.empty()", ["s.size() < 2"], "use(s.at(0) + s.substr(1).size());", "s.pop_back();"),
    ("std::string s = word(a);", "s.size() >= 2", ["s.size() >= 1"], "use(std::string(s, 2).size());", "s.erase(0, 1);"),
    ("std::string s = word(a), t = word(b);", "s.size() <= t.size()", ["s.size() >= t.size()"], "use(t.compare(s.size(), 1, \"x\"));", "s += \"y\";"),
    ("std::string s = word(a); std::string_view v = s;", "v.size() > 1", ["v.size() > 0"], "use(v.at(1));", "v.remove_prefix(1);"),
    # Other containers and accessors
    ("std::map<int, int> m = table(a);", "m.find(b) != m.end()", ["m.find(a - 1) != m.end()", "!m.empty()"], "use(m.at(b));", "m.erase(b);"),
    ("const std::map<int, int> m = table(a);", "m.count(b)", ["m.count(0)"], "use(m.at(b));", "b++;"),
    ("std::bitset<3> bits;", "unsigned(a) < bits.size()", ["a < 3"], "use(bits.test(a));", "a++;"),
    ("std::variant<int, long> v = either(a);", "v.index() == 1", ["v.index() != 2"], "use(std::get<1>(v));", "v = 1;"),
    ("Kind kind = Kind(a & 3);", "kind != Kind::Other", ["kind != Kind::Round"], "use(sides(kind));", "kind = Kind(b & 3);"),
    ("Calm calm; Angry angry; Task &task = a > 0 ? (Task &)calm : angry; Task *chosen = &task;", "a > 0", ["b > 0"], "chosen->run();", "chosen = &angry;"),
]
