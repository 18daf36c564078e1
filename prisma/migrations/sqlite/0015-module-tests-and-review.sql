-- CreateTable
CREATE TABLE "ModuleTest" (
    "userId" TEXT NOT NULL,
    "course" TEXT NOT NULL,
    "paper" TEXT NOT NULL,
    "module" TEXT NOT NULL,
    "lessons" TEXT NOT NULL,
    "answers" TEXT NOT NULL,
    "passed" BOOLEAN NOT NULL,
    "fromGuest" BOOLEAN NOT NULL,
    "judgedAt" DATETIME NOT NULL,

    PRIMARY KEY ("userId", "course", "paper"),
    CONSTRAINT "ModuleTest_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ReviewAnswer" (
    "userId" TEXT NOT NULL,
    "course" TEXT NOT NULL,
    "quiz" TEXT NOT NULL,
    "question" TEXT NOT NULL,
    "answeredAt" DATETIME NOT NULL,
    "correct" BOOLEAN NOT NULL,

    PRIMARY KEY ("userId", "course", "quiz", "question", "answeredAt"),
    CONSTRAINT "ReviewAnswer_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
