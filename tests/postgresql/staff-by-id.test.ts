// The migration's SQL differs between the databases, so its test runs on both.
import '../classroom/people/staff-by-id.test.ts';
