import { serveJobs } from '../../hosts/pool/job-thread.ts';
import { Refusal } from '../../words/refusal.ts';
import { importQuiz } from './import-quiz.ts';

const jobs = {
  // An error loses its class on the way out of a thread.
  importQuiz(...file: Parameters<typeof importQuiz>) {
    try {
      return importQuiz(...file);
    } catch (error) {
      if (error instanceof Refusal) return { refusal: error.message };
      throw error;
    }
  },
};

export type ImportJobs = typeof jobs;

serveJobs(jobs);
