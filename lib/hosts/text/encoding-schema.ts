import { z } from 'zod';
import { isEncoding } from './decode.ts';

/** What a person chose for an uploaded file that is not Unicode. */
export const encodingSchema = z.string().refine(isEncoding, 'That is not the name of an encoding.').optional();
