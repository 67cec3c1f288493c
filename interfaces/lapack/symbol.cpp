#include "lapack/symbol.hpp"

#include <dlfcn.h>
#include <link.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"
#include "core/process/integer_width.hpp"
#include "core/process/lock.hpp"

// The linker exports a program's own xerbla only if a library on its command line asks for it, and it may
// have dropped LAPACK from there.
extern "C" [[gnu::weak]] void xerbla_();
extern "C" [[gnu::weak]] void LAPACKE_xerbla();
[[gnu::used, gnu::retain]] static const std::array wanted_from_the_program{&xerbla_, &LAPACKE_xerbla};

namespace hyla::drop_in {
namespace {

const char* file_of(const void* function) {
  Dl_info where{};
  return dladdr(function, &where) != 0 ? where.dli_fname : "";
}

// Whether a function may serve as a fallback. The drop-in's own may not, and nor may those of Julia's
// libblastrampoline, which only jump on, possibly back to the drop-in.
bool is_fallback(void* function) {
  if (function == nullptr) return false;
  std::string_view file = file_of(function);
  file.remove_prefix(file.rfind('/') + 1);
  return !file.starts_with("libhyla_lapack") && !file.starts_with("libblastrampoline");
}

// Searches the library and those that it needs.
void* fallback_in(const char* library, int flags, const char* name) {
  std::optional<LoadingScope> loading;
  if ((flags & RTLD_NOLOAD) == 0) loading.emplace();
  void* const handle = dlopen(library, RTLD_LAZY | flags);
  if (handle == nullptr) return nullptr;
  void* const function = dlsym(handle, name);
  if (is_fallback(function)) return function;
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
  // A fork would leave the loader's list locked.
  const ProcessLock lock;
  dl_iterate_phdr(add, &libraries);
  return libraries;
}

// The library that holds this code, or null for code that was generated at run time.
const Library* library_of(const void* code, const std::vector<Library>& libraries) {
  const auto found =
      std::find_if(libraries.begin(), libraries.end(), [&](auto& l) { return l.span.holds(code); });
  return found != libraries.end() ? &*found : nullptr;
}

bool is_drop_in(const void* code) {
  const Span& drop_in = made_once([] {
    const std::vector<Library> libraries = loaded_libraries();
    const Library* const own = library_of(reinterpret_cast<const void*>(&is_drop_in), libraries);
    return own != nullptr ? own->span : Span{0, 0};
  });
  return drop_in.holds(code);
}

// The library that holds `caller`, or else its page.
Span span_around(const void* caller, const std::vector<Library>& libraries) {
  if (const Library* const library = library_of(caller, libraries)) return library->span;
  constexpr std::uintptr_t page = 4096;
  const std::uintptr_t start = reinterpret_cast<std::uintptr_t>(caller) / page * page;
  return {start, start + page};
}

struct Found {
  void* fallback;
  Span callers;
};

// Finds the function `name` as `caller` would without the drop-in, among those that `suits` accepts.
template <class Test>
Found search(const char* name, const void* caller, const char* system_library, Test suits) {
  // The loader would have given this one to everybody.
  if (void* const next = dlsym(RTLD_NEXT, name); is_fallback(next) && suits(next)) return {next, {}};

  // Otherwise LAPACK may have been loaded privately, as by Python. The caller's own library is searched
  // first.
  std::vector<Library> libraries = loaded_libraries();
  const Span callers = span_around(caller, libraries);
  std::stable_partition(libraries.begin(), libraries.end(), [&](auto& l) { return l.span.holds(caller); });
  // A function that the loader finds ahead of the drop-in's is the last resort: if it is a wrapper, it has
  // already had this call.
  void* const ahead = dlsym(RTLD_DEFAULT, name);
  void* last_resort = nullptr;
  for (const Library& library : libraries) {
    // The program's address for a function may be a stub that leads here.
    if (library.path.empty()) continue;
    void* const fallback = fallback_in(library.path.c_str(), RTLD_NOLOAD, name);
    if (fallback == nullptr || !suits(fallback)) continue;
    if (fallback != ahead) return {fallback, callers};
    last_resort = fallback;
  }
  if (last_resort != nullptr) return {last_resort, callers};

  // The linker may have dropped the program's LAPACK as unused, so the system's is loaded.
  void* const fallback = system_library != nullptr ? fallback_in(system_library, 0, name) : nullptr;
  return {fallback != nullptr && suits(fallback) ? fallback : nullptr, callers};
}

const char* system_library_for(const Symbol& symbol) {
  if (symbol.is_renamed()) return nullptr;
  return symbol.is_fortran() ? "liblapack.so.3" : "liblapacke.so.3";
}

// Asks the fallback's own BLAS, or the caller's if the fallback is a wrapper that is linked with none.
bool has_wide_integers(void* fallback, const void* caller) {
  void* isamax = fallback_in(file_of(fallback), RTLD_NOLOAD, "isamax_");
  if (isamax == nullptr)
    isamax = search("isamax_", caller, nullptr, [](void* /*any*/) { return true; }).fallback;
  return hyla::has_wide_integers(isamax);
}

// Keeps the fallback's library from being unloaded, by a handle that is never closed.
void keep_loaded(void* fallback) { dlopen(file_of(fallback), RTLD_LAZY | RTLD_NOLOAD); }

// Whether the library of this code has a function `name` of its own.
bool defines(const void* code, const char* name) {
  const char* const file = file_of(code);
  void* const function = fallback_in(file, RTLD_NOLOAD, name);
  return function != nullptr && file_of(function) == file;
}

}  // namespace

const Binding* Symbol::bind(const void* caller) noexcept {
  // A fallback that ends by jumping to another name leaves the drop-in's own address as the caller's.
  if (is_drop_in(caller) && Binding::running != nullptr) {
    caller = Binding::running->fallback;
    if (const Binding* const known = known_binding(caller)) return known;
  }
  Binding* binding = nullptr;
  const Found found = search(name, caller, system_library_for(*this), [](void* /*any*/) { return true; });
  if (found.fallback != nullptr) {
    keep_loaded(found.fallback);
    // Under a name that tells the integers' width, one fallback will do for every caller.
    binding = new (std::nothrow) Binding{.symbol = this,
                                         .callers = is_renamed() ? Span{} : found.callers,
                                         .fallback = found.fallback,
                                         .wide = !is_renamed() && has_wide_integers(found.fallback, caller),
                                         .next = bindings_};
  }
  while (binding != nullptr && !bindings_.compare_exchange_weak(binding->next, binding)) {
  }
  // The search's failures are not the program's.
  dlerror();
  return binding;
}

const Binding* Symbol::binding_behind(const Binding& wrapper, const void* caller) const noexcept {
  const Binding* behind = wrapper.behind;
  if (behind != nullptr && behind->callers.holds(caller)) return behind;

  if (!is_drop_in(caller) && !defines(caller, name)) {
    // No wrapper is calling, so xerbla must have left the fallback without returning.
    behind = Binding::running = nullptr;
  } else if (behind == nullptr) {
    const auto is_untried = [&](void* fallback) {
      for (const Binding* tried = &wrapper; tried != nullptr; tried = tried->in_front) {
        if (tried->fallback == fallback) return false;
      }
      return is_renamed() || has_wide_integers(fallback, fallback) == wrapper.wide;
    };
    void* const other = search(name, caller, system_library_for(*this), is_untried).fallback;
    if (other != nullptr) keep_loaded(other);
    // With no other to go to, the fallback is a recursive routine and no wrapper.
    auto* const made = new (std::nothrow) Binding{.symbol = this,
                                                  .callers = span_around(caller, loaded_libraries()),
                                                  .fallback = other != nullptr ? other : wrapper.fallback,
                                                  .wide = wrapper.wide,
                                                  .in_front = &wrapper};
    if (made != nullptr && other == nullptr) made->behind = made;
    wrapper.behind = behind = made;
  }
  dlerror();
  return behind;
}

}  // namespace hyla::drop_in
