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
    "judgedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "ModuleTest_pkey" PRIMARY KEY ("userId","course","paper")
);

-- CreateTable
CREATE TABLE "ReviewAnswer" (
    "userId" TEXT NOT NULL,
    "course" TEXT NOT NULL,
    "quiz" TEXT NOT NULL,
    "question" TEXT NOT NULL,
    "answeredAt" TIMESTAMP(3) NOT NULL,
    "correct" BOOLEAN NOT NULL,

    CONSTRAINT "ReviewAnswer_pkey" PRIMARY KEY ("userId","course","quiz","question","answeredAt")
);

-- AddForeignKey
ALTER TABLE "ModuleTest" ADD CONSTRAINT "ModuleTest_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ReviewAnswer" ADD CONSTRAINT "ReviewAnswer_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;
