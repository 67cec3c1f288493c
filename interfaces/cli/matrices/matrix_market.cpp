#include "cli/matrices/matrix_market.hpp"

#include <cerrno>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <iomanip>
#include <limits>

#include "cli/matrices/memory.hpp"
#include "core/error.hpp"

namespace hyla::cli {
namespace {

// In the order of their names in the header.
enum class Format { array, coordinate };
enum class Field { real, complex, integer, pattern, double_precision, unsigned_integer };
enum class Symmetry { general, symmetric, skew_symmetric, hermitian };

// Hands out a file's words line by line, and knows where it is.
class Lines {
 public:
  Lines(std::istream& in, std::string name) : in_(in), name_(std::move(name)) {}

  // Moves to the next line that has words. Unless it is the header, % starts a comment.
  bool advance(bool header = false) {
    constexpr std::string_view blanks = " \t\r\f\v";
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    words_.clear();
    while (words_.empty() && read_line()) {
      std::string_view rest = line_;
      if (number_ == 1 && rest.starts_with(byte_order_mark)) rest.remove_prefix(byte_order_mark.size());
      if (!header) rest = rest.substr(0, rest.find('%'));
      for (std::size_t at = rest.find_first_not_of(blanks); at != std::string_view::npos;) {
        words_.push_back(rest.substr(at, rest.find_first_of(blanks, at) - at));
        at = rest.find_first_not_of(blanks, at + words_.back().size());
      }
    }
    return !words_.empty();
  }

  std::size_t count() const { return words_.size(); }

  std::string lower_case(std::size_t i) const {
    std::string word(words_.at(i));
    for (char& letter : word) letter = char(std::tolower(static_cast<unsigned char>(letter)));
    return word;
  }

  std::size_t choice(std::size_t i, std::initializer_list<std::string_view> choices) const {
    const auto* found = std::find(choices.begin(), choices.end(), lower_case(i));
    if (found != choices.end()) return found - choices.begin();
    std::string list;
    for (const std::string_view each : choices) list += text(list.empty() ? "" : ", ", each);
    fail("the header says ", shown(i), " where it must say one of: ", list);
  }

  double number(std::size_t i) const {
    std::string word = lower_case(i);
    std::replace(word.begin(), word.end(), 'd', 'e');  // Fortran's exponent letter
    char* end = nullptr;
    const double value = std::strtod(word.c_str(), &end);
    if (end != word.c_str() + word.size() || word.find('x') != std::string::npos) {
      fail(shown(i), " is not a number",
           word.find(',') != std::string::npos ? "; write a decimal point and no commas" : "");
    }
    if (!std::isfinite(value)) fail(shown(i), " is not a finite number in double precision");
    return value;
  }

  Index whole_number(std::size_t i, const char* what, Index least, Index most) const {
    const double value = number(i);
    if (value != std::floor(value) || value < double(least) || value > double(most)) {
      fail("the ", what, " is ", shown(i), ", but must be a whole number from ", least, " to ", most);
    }
    return Index(value);
  }

  std::string place() const { return number_ > 0 ? text(name_, ':', number_) : name_; }

  template <class... Pieces>
  [[noreturn]] void fail(const Pieces&... cause) const {
    throw std::runtime_error(text(place(), ": ", cause...));
  }

 private:
  // Lines end in LF, CRLF or CR.
  bool read_line() {
    constexpr std::size_t longest_line = std::size_t{1} << 20;
    std::streambuf& buffer = *in_.rdbuf();
    if (buffer.sgetc() == EOF) return false;
    number_++;
    line_.clear();
    int letter = 0;
    while ((letter = buffer.sbumpc()) != EOF && letter != '\n' && letter != '\r') {
      if (letter == 0)
        fail("this is not plain text: unpack it if it is compressed, or save it as ASCII or UTF-8");
      if (line_.size() == longest_line) fail("the line is longer than 1 MiB");
      line_ += char(letter);
    }
    if (letter == '\r' && buffer.sgetc() == '\n') buffer.sbumpc();
    return true;
  }

  // Short, and without control characters that a terminal would act on.
  std::string shown(std::size_t i) const {
    std::string word(words_.at(i).substr(0, 40));
    std::replace_if(
        word.begin(), word.end(), [](unsigned char letter) { return letter < ' ' || letter > '~'; }, '?');
    return text('\'', word, '\'');
  }

  std::istream& in_;
  std::string name_;
  std::string line_;
  std::vector<std::string_view> words_;
  Index number_ = 0;
};

struct Header {
  Format format;
  Field field;
  Symmetry symmetry;
  Index rows = 0;
  Index cols = 0;
  Index entries = 0;
};

Header read_header(Lines& lines) {
  if (!lines.advance(true)) lines.fail("the file is empty");
  if (lines.count() != 5 ||
      (lines.lower_case(0) != "%%matrixmarket" && lines.lower_case(0) != "%matrixmarket")) {
    lines.fail("a Matrix Market file starts with a line such as '%%MatrixMarket matrix array real general'");
  }
  lines.choice(1, {"matrix"});
  Header header{
      Format(lines.choice(2, {"array", "coordinate"})),
      Field(lines.choice(3, {"real", "complex", "integer", "pattern", "double", "unsigned-integer"})),
      Symmetry(lines.choice(4, {"general", "symmetric", "skew-symmetric", "hermitian"}))};
  const bool array = header.format == Format::array;
  if (array && header.field == Field::pattern) lines.fail("a pattern must be in coordinate format");

  if (!lines.advance() || lines.count() != (array ? 2 : 3)) {
    lines.fail("expected the sizes: ", array ? "rows and columns" : "rows, columns and entries");
  }
  const Index n = header.rows = lines.whole_number(0, "number of rows", 0, std::numeric_limits<Int>::max());
  header.cols = lines.whole_number(1, "number of columns", 0, std::numeric_limits<Int>::max());
  if (header.symmetry != Symmetry::general && header.cols != n)
    lines.fail("a matrix with a symmetry must be square");
  require_memory(double(n) * double(header.cols) * (header.field == Field::complex ? 16 : 8),
                 text(lines.place(), ": a dense matrix of ", n, " x ", header.cols));
  if (!array) {
    header.entries = lines.whole_number(2, "number of entries", 0, Index{1} << 53);
  } else if (header.symmetry == Symmetry::general) {
    header.entries = n * header.cols;
  } else {
    header.entries = n * (header.symmetry == Symmetry::skew_symmetric ? n - 1 : n + 1) / 2;
  }
  return header;
}

template <Scalar T>
T read_value(const Lines& lines, const Header& header) {
  const std::size_t first = header.format == Format::coordinate ? 2 : 0;
  const std::size_t expected = first + (header.field == Field::pattern ? 0 : 1) + (ComplexScalar<T> ? 1 : 0);
  if (lines.count() != expected) {
    lines.fail("an entry of this file has ", expected, " numbers, separated by spaces, but this line has ",
               lines.count());
  }
  if constexpr (ComplexScalar<T>) {
    return {lines.number(first), lines.number(first + 1)};
  } else {
    return header.field == Field::pattern ? 1 : lines.number(first);
  }
}

template <Scalar T>
T mirrored(T value, Symmetry symmetry) {
  if (symmetry == Symmetry::hermitian) return conjugate_of(value);
  return symmetry == Symmetry::skew_symmetric ? -value : value;
}

// Entries go to their own place first; `fill_other_half` then sees which half each pair came in.
template <Scalar T>
void fill_other_half(Dense<T>& a, Symmetry symmetry, const std::string& name) {
  for (Index j = 0; j < a.cols(); j++) {
    for (Index i = j; i < a.rows(); i++) {
      if (a(i, j) == T{}) a(i, j) = mirrored(a(j, i), symmetry);
      if (a(j, i) == T{}) a(j, i) = mirrored(a(i, j), symmetry);
      if (a(j, i) != mirrored(a(i, j), symmetry)) {
        throw std::runtime_error(text(name, ": the entry at row ", i + 1, ", column ", j + 1,
                                      " breaks the symmetry that the header states"));
      }
    }
  }
}

template <Scalar T>
Dense<T> read_entries(Lines& lines, const Header& header, const std::string& name) {
  Dense<T> a(header.rows, header.cols);
  const Index past_diagonal = header.symmetry == Symmetry::skew_symmetric ? 1 : 0;
  Index i = past_diagonal;
  Index j = 0;
  for (Index entry = 0; entry < header.entries; entry++) {
    if (!lines.advance()) lines.fail("the file ends after ", entry, " of its ", header.entries, " entries");
    const T value = read_value<T>(lines, header);
    if (header.format == Format::coordinate) {
      // Repeated entries add up, as in the assembly of finite elements.
      a(lines.whole_number(0, "row", 1, header.rows) - 1,
        lines.whole_number(1, "column", 1, header.cols) - 1) += value;
      continue;
    }
    a(i, j) = value;
    if (++i == header.rows) {
      j++;
      i = header.symmetry == Symmetry::general ? 0 : j + past_diagonal;
    }
  }
  if (lines.advance())
    lines.fail("there are more than the ", header.entries, " entries that the sizes call for");
  if (header.symmetry != Symmetry::general) fill_other_half(a, header.symmetry, name);
  return a;
}

}  // namespace

AnyMatrix read_matrix_market(std::istream& in, const std::string& name) {
  Lines lines(in, name);
  const Header header = read_header(lines);
  if (header.field == Field::complex) return read_entries<std::complex<double>>(lines, header, name);
  return read_entries<double>(lines, header, name);
}

AnyMatrix read_matrix_market(const std::string& path) {
  if (std::filesystem::is_directory(path))
    throw std::runtime_error(path + " is a folder, not a Matrix Market file");
  std::ifstream in(path, std::ios::binary);
  if (!in) throw std::system_error(errno, std::generic_category(), "cannot read " + path);
  return read_matrix_market(in, path);
}

template <Scalar T>
void write_matrix_market(std::ostream& out, const Dense<T>& a) {
  out << "%%MatrixMarket matrix array " << (ComplexScalar<T> ? "complex" : "real") << " general\n"
      << a.rows() << ' ' << a.cols() << '\n'
      << std::setprecision(std::numeric_limits<Real<T>>::max_digits10);
  for (Index k = 0; k < a.size(); k++) {
    out << std::real(a.data()[k]);
    if (ComplexScalar<T>) out << ' ' << std::imag(a.data()[k]);
    out << '\n';
  }
}

template void write_matrix_market(std::ostream&, const Dense<double>&);
template void write_matrix_market(std::ostream&, const Dense<std::complex<double>>&);

}  // namespace hyla::cli
