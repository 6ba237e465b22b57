#include "spelling.hpp"

#include "base/option_table.hpp"
#include "mazepath/error.hpp"
#include "values.hpp"

namespace mazepath::python {
namespace {

class PythonSpelling : public Message::Spelling {
public:
    [[nodiscard]] std::string place(Place place, bool has_floors) const override {
        return '(' + (has_floors ? std::to_string(place.z) + ", " : "") + std::to_string(place.y) + ", " +
               std::to_string(place.x) + ')';
    }

    [[nodiscard]] std::string size(Message::Size size) const override {
        return Spelling::size(size.floors > 0 ? Message::Size{size.floors, size.height, size.width}
                                              : Message::Size{size.height, size.width});
    }

    [[nodiscard]] std::string setting(const Message::Setting& setting) const override {
        const detail::OptionInfo& info = detail::option_info(setting.option);
        std::string keyword(info.keyword);
        if (info.kind == detail::OptionKind::flag) return keyword + "=True";
        if (setting.value.empty() && (info.option == Option::start || info.option == Option::goal))
            return keyword + "=(row, column)";
        if (setting.value.empty()) return keyword;
        const bool is_word = info.kind == detail::OptionKind::text || setting.value[0] >= 'a';
        return keyword + '=' + (is_word ? '\'' + setting.value + '\'' : setting.value);
    }

    [[nodiscard]] std::string axis_order(bool has_floors) const override {
        return has_floors ? "points are (floor, row, column)" : "points are (row, column)";
    }
};

PyObject* python_type(ErrorCode code) {
    switch (code) {
        case ErrorCode::outside:
            return PyExc_IndexError;
        case ErrorCode::file:
            return PyExc_OSError;
        case ErrorCode::out_of_states:
            return PyExc_MemoryError;
        case ErrorCode::out_of_threads:
        case ErrorCode::stopped:
        case ErrorCode::map_edited:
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
        PyErr_SetObject(python_type(error.code()), to_text(spelled(message)).ptr());
    } catch (const std::bad_alloc&) {
        PyErr_SetString(PyExc_MemoryError, "out of memory; try a smaller map, or give the process more");
    }
}

std::string spelled(const Message& message) { return message.text(PythonSpelling()); }

void warn(const std::vector<Message>& warnings) {
    for (const Message& warning : warnings) {
        if (PyErr_WarnEx(PyExc_UserWarning, spelled(warning).c_str(), 2) != 0) throw nb::python_error();
    }
}

}  // namespace mazepath::python
