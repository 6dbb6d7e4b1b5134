# Has a wrong level in its table.
s/'F' ? 12/'F' ? 13/
