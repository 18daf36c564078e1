// A driver's script may use `eval` while it runs, and not afterwards. zod must be told before any schema is made.
import { config } from 'zod';

config({ jitless: true });
