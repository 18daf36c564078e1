-- CreateTable
CREATE TABLE "CourseFinish" (
    "userId" TEXT NOT NULL,
    "course" TEXT NOT NULL,
    "finishedAt" TIMESTAMP(3) NOT NULL,
    "modules" TEXT NOT NULL,
    "hiddenLessons" INTEGER NOT NULL,

    CONSTRAINT "CourseFinish_pkey" PRIMARY KEY ("userId","course")
);

-- AddForeignKey
ALTER TABLE "CourseFinish" ADD CONSTRAINT "CourseFinish_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;
