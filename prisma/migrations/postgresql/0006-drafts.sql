-- AlterTable
ALTER TABLE "Assignment" ADD COLUMN     "isDraft" BOOLEAN NOT NULL DEFAULT false;
