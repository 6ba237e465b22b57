// A record of a table is a line, or more where a quoted field holds line breaks.
#pragma once

#include <string>
#include <string_view>

#include "read/text/scanner.hpp"

namespace mazepath::detail::read::trips {

/// The record that starts with `line`, which `scanner` has just returned. If `line` ends inside quotes, the record is
/// kept in `store`. A quote that does not close properly within 16 KiB is a typing mistake, and the record is then just
/// `line`.
std::string_view whole_record(std::string_view line, char separator, Scanner& scanner, std::string& store);

}  // namespace mazepath::detail::read::trips
