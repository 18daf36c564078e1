-- DropIndex
DROP INDEX "Submission_userId_course_lab_idx";

-- DropIndex
DROP INDEX "Submission_attemptId_idx";

-- CreateTable
CREATE TABLE "LabActivity" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "seatId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "lab" TEXT NOT NULL,
    "assignmentId" TEXT,
    "runs" INTEGER NOT NULL,
    "failedRuns" INTEGER NOT NULL,
    "failedInARow" INTEGER NOT NULL,
    "mostGoalsMet" INTEGER NOT NULL,
    "hints" INTEGER NOT NULL,
    "misses" TEXT NOT NULL,
    "missed" TEXT NOT NULL,
    "lastReport" TEXT NOT NULL,
    "ranAt" DATETIME,
    "activeAt" DATETIME NOT NULL,
    CONSTRAINT "LabActivity_seatId_fkey" FOREIGN KEY ("seatId") REFERENCES "Seat" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "LabActivity_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "LabActivity_assignmentId_fkey" FOREIGN KEY ("assignmentId") REFERENCES "Assignment" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "LabRun" (
    "activityId" TEXT NOT NULL PRIMARY KEY,
    "language" TEXT NOT NULL,
    "files" TEXT NOT NULL,
    "seed" INTEGER NOT NULL,
    "snapshot" TEXT,
    CONSTRAINT "LabRun_activityId_fkey" FOREIGN KEY ("activityId") REFERENCES "LabActivity" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "LabComment" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "seatId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "lab" TEXT NOT NULL,
    "labTitle" TEXT NOT NULL,
    "assignmentId" TEXT,
    "authorId" TEXT,
    "text" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "readAt" DATETIME,
    CONSTRAINT "LabComment_seatId_fkey" FOREIGN KEY ("seatId") REFERENCES "Seat" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "LabComment_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "LabComment_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "User" ("id") ON DELETE SET NULL ON UPDATE CASCADE,
    CONSTRAINT "LabComment_assignmentId_fkey" FOREIGN KEY ("assignmentId") REFERENCES "Assignment" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateIndex
CREATE INDEX "LabActivity_seatId_userId_lab_activeAt_idx" ON "LabActivity"("seatId", "userId", "lab", "activeAt");

-- CreateIndex
CREATE INDEX "LabActivity_userId_idx" ON "LabActivity"("userId");

-- CreateIndex
CREATE INDEX "LabActivity_assignmentId_idx" ON "LabActivity"("assignmentId");

-- CreateIndex
CREATE INDEX "LabComment_seatId_idx" ON "LabComment"("seatId");

-- CreateIndex
CREATE INDEX "LabComment_userId_readAt_idx" ON "LabComment"("userId", "readAt");

-- CreateIndex
CREATE INDEX "Submission_userId_course_lab_passed_idx" ON "Submission"("userId", "course", "lab", "passed");

-- CreateIndex
CREATE INDEX "Submission_attemptId_lab_passed_idx" ON "Submission"("attemptId", "lab", "passed");
