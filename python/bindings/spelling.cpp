#include "spelling.hpp"

#include "mazepath/error.hpp"
#include "values.hpp"

namespace mazepath::python {
namespace {

class PythonSpelling : public Message::Spelling {
public:
    [[nodiscard]] std::string place(Place place) const override {
        return '(' + std::to_string(place.y) + ", " + std::to_string(place.x) + ')';
    }

    [[nodiscard]] std::string size(Message::Size size) const override {
        return Spelling::size({.width = size.height, .height = size.width});
    }

    [[nodiscard]] std::string setting(const Message::Setting& setting) const override {
        const OptionInfo& info = option_info(setting.option);
        std::string keyword(info.keyword);
        if (info.takes == OptionInfo::Takes::nothing) return keyword + "=True";
        if (info.takes == OptionInfo::Takes::place) return keyword + "=(row, column)";
        if (setting.value.empty()) return keyword;
        return keyword + '=' + (info.takes == OptionInfo::Takes::text ? '\'' + setting.value + '\'' : setting.value);
    }

    [[nodiscard]] std::string axis_order() const override { return "points are (row, column)"; }
};

PyObject* python_type(ErrorCode code) {
    switch (code) {
        case ErrorCode::outside:
            return PyExc_IndexError;
        case ErrorCode::file:
            return PyExc_OSError;
        case ErrorCode::out_of_threads:
        case ErrorCode::stopped:
            return PyExc_RuntimeError;
        default:
            return PyExc_ValueError;
    }
}

}  // namespace

void raise_in_python(const std::exception_ptr& exception, void* /*payload*/) {
    try {
        std::rethrow_exception(exception);
    } catch (const Error& error) {
        Message message = error.message();
        if (error.code() == ErrorCode::not_an_index) message += {"; make one with Index.save"};
        PyErr_SetObject(python_type(error.code()), to_text(message.text(PythonSpelling())).ptr());
    }
}

}  // namespace mazepath::python
