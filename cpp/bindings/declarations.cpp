// A program that prints the TypeScript types of all that crosses between the two languages.

#include <cstdio>
#include <map>

#include "bindings/calls.hpp"

namespace chalkline::bindings {
namespace {

/// These three hold one learner's structs, as `to_js.hpp` lays them out.
constexpr auto by_learner = R"(
export type Model = keyof Learners;
type Own<Part extends keyof Learners[Model]> = { model: Model } & { [M in Model]?: Learners[M][Part] };
export type Spec<Of extends Model = Model> = { [M in Of]: { model: M; formula: string; missing?: Missing } & Learners[M]["options"] }[Of];
export type Predictor = Own<"state"> & { classes: string[]; recipe: Recipe };
export type Fit = FitSummary & Own<"report"> & { parts: Part[]; predictor: Predictor };
)";

class Declarations {
 public:
  std::string text() {
    std::string out = "export interface Calls {\n";
    each_list_of_calls([&]<auto... functions>(Calls<functions...>) {
      ((out += "  " + camel_case(function_name<functions>()) + signature(functions)), ...);
    });
    out += "}\nexport interface Learners {\n";
    each_learner([&]<class L>(L) {
      out += std::string("  \"") + L::name + "\": { options: " + type<typename L::Options>() +
             "; state: " + type<typename L::State>() + "; report: " + type<typename L::Report>() +
             "; predicts: \"" + kebab_case(magic_enum::enum_name(L::predicts)) + "\" };\n";
    });
    out += "}\n";
    type<FitSummary>();
    type<Part>();
    type<Recipe>();
    type<Missing>();
    for (const auto& [name, body] : named_)
      out.append("export type ").append(name + " = ").append(body + ";\n");
    return out + by_learner;
  }

 private:
  template <class Result, class... Parameters>
  std::string signature(Result (* /*function*/)(Parameters...)) {
    std::string out = "(";
    int place = 0;
    ((out += "_" + std::to_string(place++) + ": " + type<std::remove_cvref_t<Parameters>>() + ", "),
     ...);
    return out + "): " + type<Result>() + ";\n";
  }

  template <class T>
  std::string type() {
    if constexpr (std::same_as<T, bool>) {
      return "boolean";
    } else if constexpr (std::is_arithmetic_v<T>) {
      return "number";
    } else if constexpr (std::same_as<T, std::string>) {
      return "string";
    } else if constexpr (NumberList<T>) {
      return std::same_as<T, Indices> ? "Int32Array" : "Float64Array";
    } else if constexpr (std::same_as<T, Matrix>) {
      return "Float64Array[]";
    } else if constexpr (Optional<T>) {
      return "(" + type<typename T::value_type>() + " | undefined)";
    } else if constexpr (List<T>) {
      return type<typename T::value_type>() + "[]";
    } else {
      return declared<T>();
    }
  }

  /// `chalkline::Tree::Report` is `TreeReport`.
  template <class T>
  std::string declared() {
    std::string name(qualified_name<T>().substr(qualified_name<T>().find(':')));
    std::erase(name, ':');
    std::string body;
    if constexpr (std::is_enum_v<T>) {
      for (const std::string& word : words_of<T>()) body += "| \"" + word + "\" ";
    } else if constexpr (std::same_as<T, Spec> || std::same_as<T, Predictor> ||
                         std::same_as<T, Fit>) {
      return name;
    } else {
      body = fields<T>();
    }
    named_[name] = body;
    return name;
  }

  template <class Struct>
  std::string fields() {
    std::string out = "{\n";
    const Struct blank{};
    each_field(blank, [&]<class Field>(const char* name, const Field&) {
      const bool takes_arrays = Options<Struct> && NumberList<Field>;
      out += std::string("  ") + name + (Options<Struct> || Optional<Field> ? "?: " : ": ") +
             type<Field>() + (takes_arrays ? " | readonly number[];\n" : ";\n");
    });
    return out + "}";
  }

  std::map<std::string, std::string> named_;
};

}  // namespace
}  // namespace chalkline::bindings

int main() { return std::puts(chalkline::bindings::Declarations().text().c_str()) < 0 ? 1 : 0; }
