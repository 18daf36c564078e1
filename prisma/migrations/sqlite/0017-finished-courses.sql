-- CreateTable
CREATE TABLE "CourseFinish" (
    "userId" TEXT NOT NULL,
    "course" TEXT NOT NULL,
    "finishedAt" DATETIME NOT NULL,
    "modules" TEXT NOT NULL,
    "hiddenLessons" INTEGER NOT NULL,

    PRIMARY KEY ("userId", "course"),
    CONSTRAINT "CourseFinish_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
