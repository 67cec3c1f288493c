#include "lapack/symbol.hpp"

#include <dlfcn.h>
#include <link.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"

// The linker exports a program's own xerbla only if a library on its command line asks for it, and it may
// have dropped LAPACK from there.
extern "C" [[gnu::weak]] void xerbla_();
extern "C" [[gnu::weak]] void LAPACKE_xerbla();
[[gnu::used, gnu::retain]] static const std::array wanted_from_the_program{&xerbla_, &LAPACKE_xerbla};

namespace hyla::drop_in {
namespace {

const char* file_of(void* function) {
  Dl_info where{};
  return dladdr(function, &where) != 0 ? where.dli_fname : "";
}

// Julia's libblastrampoline only jumps on, and it may be to here.
bool is_twin(void* function) {
  if (function == nullptr) return false;
  std::string_view file = file_of(function);
  file.remove_prefix(file.rfind('/') + 1);
  return !file.starts_with("libhyla_lapack") && !file.starts_with("libblastrampoline");
}

// Searches the library and those that it needs.
void* twin_in(const char* library, int flags, const char* name) {
  void* const handle = dlopen(library, RTLD_LAZY | flags);
  if (handle == nullptr) return nullptr;
  void* const function = dlsym(handle, name);
  if (is_twin(function)) return function;
  dlclose(handle);
  return nullptr;
}

struct Library {
  std::string path;  // empty for the program
  Span span;
};

// In the order of loading.
std::vector<Library> loaded_libraries() {
  std::vector<Library> libraries;
  const auto add = [](dl_phdr_info* library, std::size_t /*size*/, void* to) {
    Span span{UINTPTR_MAX, 0};
    for (const auto& segment : std::span(library->dlpi_phdr, library->dlpi_phnum)) {
      if (segment.p_type != PT_LOAD) continue;
      const std::uintptr_t start = library->dlpi_addr + segment.p_vaddr;
      span = {std::min(span.begin, start), std::max(span.end, start + segment.p_memsz)};
    }
    ignoring_errors([&] { static_cast<std::vector<Library>*>(to)->push_back({library->dlpi_name, span}); });
    return 0;
  };
  dl_iterate_phdr(add, &libraries);
  return libraries;
}

struct Found {
  void* twin;
  Span callers;
};

Found search(const Symbol& symbol, const void* caller) {
  // The loader would have given this one to everybody.
  if (void* const next = dlsym(RTLD_NEXT, symbol.name); is_twin(next)) return {next, {}};

  // Loaded privately, as by Python. The caller's own comes first; generated code is in no library.
  std::vector<Library> libraries = loaded_libraries();
  constexpr std::uintptr_t page = 4096;
  const std::uintptr_t start = reinterpret_cast<std::uintptr_t>(caller) / page * page;
  Span callers{start, start + page};
  const auto own =
      std::find_if(libraries.begin(), libraries.end(), [&](auto& l) { return l.span.holds(caller); });
  if (own != libraries.end()) {
    callers = own->span;
    std::rotate(libraries.begin(), own, own + 1);
  }
  // Under these names any twin will do.
  if (symbol.kind == Symbol::renamed) callers = {};
  for (const Library& library : libraries) {
    // The program's address for a function may be a stub that leads here.
    if (library.path.empty()) continue;
    if (void* const twin = twin_in(library.path.c_str(), RTLD_NOLOAD, symbol.name)) return {twin, callers};
  }

  if (symbol.kind == Symbol::renamed) return {};
  // Dropped by the linker, which saw no use for it.
  return {twin_in(symbol.is_fortran() ? "liblapack.so.3" : "liblapacke.so.3", 0, symbol.name), callers};
}

Span own_span() {
  for (const Library& library : loaded_libraries()) {
    if (library.span.holds(reinterpret_cast<const void*>(&own_span))) return library.span;
  }
  return {0, 0};
}

// A narrow BLAS reads this length as 1, and a wide one as negative.
bool has_wide_integers(void* library) {
  using Largest = std::int32_t (*)(const std::int64_t*, const float*, const std::int64_t*);
  const auto largest = reinterpret_cast<Largest>(dlsym(library, "isamax_"));
  const std::int64_t length = 1 - (std::int64_t{1} << 32);
  const std::int64_t step = 1;
  const float entry = 1;
  return largest != nullptr && largest(&length, &entry, &step) == 0;
}

}  // namespace

const Binding* Symbol::bind(const void* caller) noexcept {
  static const Span drop_in = own_span();
  if (drop_in.holds(caller)) {
    caller = Binding::latest_twin;
    if (const Binding* const known = known_binding(caller)) return known;
  }
  Binding* binding = nullptr;
  if (const Found found = search(*this, caller); found.twin != nullptr) {
    // Never closed, so that the twin stays loaded.
    void* const library = dlopen(file_of(found.twin), RTLD_LAZY | RTLD_NOLOAD);
    const bool wide = kind != renamed && library != nullptr && has_wide_integers(library);
    binding = new (std::nothrow) Binding{found.callers, found.twin, wide, bindings_};
  }
  while (binding != nullptr && !bindings_.compare_exchange_weak(binding->next, binding)) {
  }
  // The search's failures are not the program's.
  dlerror();
  return binding;
}

}  // namespace hyla::drop_in
