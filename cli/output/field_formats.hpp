// A field's costs, or its flow, as JSON, CSV or a NumPy array.
#pragma once

#include <ostream>

#include "mazepath/field.hpp"

namespace mazepath::cli::inline output {

/// The flow is added to the costs.
void write_field_json(std::ostream& out, const Field& field, bool flow);
/// The flow replaces the costs.
void write_field_csv(std::ostream& out, const Field& field, bool flow);
void write_field_npy(std::ostream& out, const Field& field, bool flow);
/// The flow as a character a cell.
void write_field_arrows(std::ostream& out, const Field& field);

}  // namespace mazepath::cli::inline output
