/** What a client needs in order to speak to the broker, in one import. */
export {
  type Field,
  fromPlainProperties,
  fromPlainTable,
  type Properties,
  type Table,
  toPlainProperties,
  toPlainTable,
} from '../broker/fields.ts';
export { DecodeError } from './bytes.ts';
export { type Frame, FrameReader, FrameWriter, PROTOCOL_HEADER } from './frames.ts';
export { hasContent, type Method, type MethodInit, type MethodName } from './methods.ts';
