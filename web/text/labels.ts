// A label such as "yes" says nothing without its column.

export const withColumn = (column: string, label: string): string => `${column} = ${label}`;

const speaksForItself = (label: string): boolean =>
  !/^(y(es)?|no?|t(rue)?|f(alse)?|ja|nein|oui|non|s[ií]|[\d.+-]+)$/i.test(label);

/** For a legend or a button, where room is short and a title names the column. */
export const briefly = (column: string, label: string): string =>
  speaksForItself(label) ? label : withColumn(column, label);
