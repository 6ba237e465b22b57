// A field's layers as JSON, CSV or a NumPy array.
#pragma once

#include <ostream>
#include <span>

#include "mazepath/files.hpp"
#include "output/notation.hpp"

namespace mazepath::cli::inline output {

/// Whether the costs have no unit that a reader needs to be told.
[[nodiscard]] inline bool is_in_cells(const Field& field) {
    return field.unit.empty() || field.unit.starts_with("cells");
}

/// Writes the costs, then the flow if `flow` is set, then the sources if the field has them.
/// `sites` are the features that the sources, or the rows of a table, stand for.
void write_field_json(std::ostream& out, const Field& field, bool flow, std::span<const Site> sites,
                      const Notation& notation);
void write_field_csv(std::ostream& out, const Field& field, FieldLayer layer, const Notation& notation);
void write_field_npy(std::ostream& out, const Field& field, FieldLayer layer, const Notation& notation);
void write_reach_json(std::ostream& out, std::span<const MapReachedCell> cells, bool flow, const Notation& notation);
void write_reach_csv(std::ostream& out, std::span<const MapReachedCell> cells, bool flow, const Notation& notation);
/// Writes the flow as one character for each cell.
void write_field_arrows(std::ostream& out, const Field& field);

}  // namespace mazepath::cli::inline output
