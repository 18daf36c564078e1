export const MAX_FILE_BYTES = 8_000_000;
/** Of an archive's XML, and again of its images. Its other files are never unpacked. */
export const MAX_UNPACKED_BYTES = 20_000_000;
export const MAX_QUESTION_CHARACTERS = 40_000;
export const MAX_LOSSES = 1000;
export const MAX_DEPTH = 100;
/** Looser than the schema, whose message is better. It only keeps reading quick. */
export const MAX_ANSWERS = 200;
