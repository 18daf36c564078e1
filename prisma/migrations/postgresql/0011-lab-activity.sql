-- DropIndex
DROP INDEX "Submission_userId_course_lab_idx";

-- DropIndex
DROP INDEX "Submission_attemptId_idx";

-- CreateTable
CREATE TABLE "LabActivity" (
    "id" TEXT NOT NULL,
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
    "ranAt" TIMESTAMP(3),
    "activeAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "LabActivity_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "LabRun" (
    "activityId" TEXT NOT NULL,
    "language" TEXT NOT NULL,
    "files" TEXT NOT NULL,
    "seed" INTEGER NOT NULL,
    "snapshot" TEXT,

    CONSTRAINT "LabRun_pkey" PRIMARY KEY ("activityId")
);

-- CreateTable
CREATE TABLE "LabComment" (
    "id" TEXT NOT NULL,
    "seatId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "lab" TEXT NOT NULL,
    "labTitle" TEXT NOT NULL,
    "assignmentId" TEXT,
    "authorId" TEXT,
    "text" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "readAt" TIMESTAMP(3),

    CONSTRAINT "LabComment_pkey" PRIMARY KEY ("id")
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

-- AddForeignKey
ALTER TABLE "LabActivity" ADD CONSTRAINT "LabActivity_seatId_fkey" FOREIGN KEY ("seatId") REFERENCES "Seat"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LabActivity" ADD CONSTRAINT "LabActivity_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LabActivity" ADD CONSTRAINT "LabActivity_assignmentId_fkey" FOREIGN KEY ("assignmentId") REFERENCES "Assignment"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LabRun" ADD CONSTRAINT "LabRun_activityId_fkey" FOREIGN KEY ("activityId") REFERENCES "LabActivity"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LabComment" ADD CONSTRAINT "LabComment_seatId_fkey" FOREIGN KEY ("seatId") REFERENCES "Seat"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LabComment" ADD CONSTRAINT "LabComment_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LabComment" ADD CONSTRAINT "LabComment_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LabComment" ADD CONSTRAINT "LabComment_assignmentId_fkey" FOREIGN KEY ("assignmentId") REFERENCES "Assignment"("id") ON DELETE SET NULL ON UPDATE CASCADE;
