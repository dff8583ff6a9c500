// The WebAssembly module: each of the calls, taking an array of arguments.

#include <emscripten/bind.h>

#include <list>
#include <new>
#include <utility>

#include "bindings/calls.hpp"
#include "bindings/from_js.hpp"
#include "bindings/to_js.hpp"
#include "core/host.hpp"

namespace chalkline::bindings {
namespace {

/// The engine's copy of a predictor. The latest few are kept, so that one is not copied in again
/// for each call.
const Predictor& kept_predictor(const val& object) {
  struct Kept {
    val object;
    Predictor predictor;
    double bytes = 0;
  };
  static std::list<Kept> latest;
  const auto found = std::ranges::find_if(
      latest, [&](const Kept& each) { return each.object.strictlyEquals(object); });
  if (found != latest.end()) {
    latest.splice(latest.begin(), latest, found);
    return found->predictor;
  }
  Kept fresh{object};
  const double before = bytes_read;
  read(fresh.predictor, object, "fit");
  fresh.bytes = bytes_read - before;
  double others = 0;
  size_t count = 0;
  latest.remove_if([&](const Kept& each) { return (others += each.bytes) > 32e6 || ++count > 16; });
  return latest.emplace_front(std::move(fresh)).predictor;
}

template <class T>
decltype(auto) argument(const val& value) {
  if constexpr (std::same_as<T, Predictor>) {
    return kept_predictor(value);
  } else {
    T made{};
    read(made, value, std::same_as<T, Spec> ? "spec" : "argument");
    return made;
  }
}

template <class Result, class... Parameters>
val apply(Result (*function)(Parameters...), const val& arguments) {
  return [&]<size_t... i>(std::index_sequence<i...>) {
    return to_js(function(argument<std::remove_cvref_t<Parameters>>(arguments[i])...));
  }(std::index_sequence_for<Parameters...>());
}

val refusal(const std::string& code, const std::string& message) {
  val outcome = val::object();
  outcome.set("code", code);
  outcome.set("message", message);
  return outcome;
}

/// Gives `{ result }`, or `{ code, message }`: an exception that left the module would leak its
/// stack.
val guarded(val (*call)(const val&), const val& arguments) {
  try {
    val outcome = val::object();
    outcome.set("result", call(arguments));
    return outcome;
  } catch (const InputError& error) {
    return refusal(error.code(), error.what());
  } catch (const std::bad_alloc&) {
    return refusal("memory", "There is not enough memory for this. Use fewer rows or columns.");
  } catch (const std::exception& error) {
    return refusal("internal", std::string("The engine could not finish: ") + error.what());
  }
}

template <auto function>
val call(const val& arguments) {
  return guarded([](const val& given) { return apply(function, given); }, arguments);
}

val& host_object() {
  static val object;
  return object;
}

template <class Result, class... Arguments>
Result ask_host(const char* method, const Arguments&... arguments) {
  return argument<Result>(host_object().call<val>(method, to_js(arguments)...));
}

void set_host(const val& object) {
  host_object() = object;
  host = {[](double share) { host_object().call<val>("reportProgress", val(share)); },
          [](const Pattern& pattern, const Names& texts) {
            return ask_host<std::optional<Indices>>("search", pattern, texts);
          },
          [](const Pattern& pattern, const std::string& replacement, const Names& texts) {
            return ask_host<std::optional<Names>>("replace", pattern, replacement, texts);
          }};
}

}  // namespace

EMSCRIPTEN_BINDINGS(chalkline) {
  emscripten::function("setHost", &set_host);
  each_list_of_calls([]<auto... functions>(Calls<functions...>) {
    (emscripten::function(camel_case(function_name<functions>()).c_str(), &call<functions>), ...);
  });
}

}  // namespace chalkline::bindings
