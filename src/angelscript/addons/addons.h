/* addons.h: the standard library, in tables like a host's. Private rows serve the compiler. */
#pragma once

#include "angelscript/vm/vm.h"

/* Declared anew for each type of array, with T standing for its elements. */
extern const AsTable as_array_methods;
extern const AsTable as_string_methods, as_string_functions;
extern const AsTable as_dictionary_methods, as_dictionary_value_methods;
extern const AsTable as_math_functions;

/* Raises if the index is past the end. */
bool as_array_set(AsVm *vm, AsRef array, uint32_t index, AsValue element);

/* array_order.c */
enum { ARRAY_DESCENDING = 1, ARRAY_BY_REFERENCE = 1, ARRAY_WITH_RANGE = 2 };
void as_array_equals(AsCall *call);
void as_array_find(AsCall *call);
void as_array_sort(AsCall *call);
void as_array_sort_by(AsCall *call);

/* text_numbers.c. A row's data is the AsTypeKind of its number. */
void as_number_to_text(AsCall *call);
void as_format_number(AsCall *call);
void as_parse_integer(AsCall *call);
void as_parse_real(AsCall *call);
