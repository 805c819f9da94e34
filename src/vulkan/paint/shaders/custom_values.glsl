// A particle's CustomValues, on their way to `shade`. Each stage defines CUSTOM_VALUES as its own
// side's qualifier.

layout(location = 13) CUSTOM_VALUES CustomValues {
  flat uvec4 front;
  flat uvec4 back;
} custom_values;
