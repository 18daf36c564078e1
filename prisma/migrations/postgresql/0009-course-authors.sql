-- AlterTable
ALTER TABLE "Draft" ADD COLUMN     "carriedRevision" TEXT;

-- CreateTable
CREATE TABLE "CarriedProgress" (
    "userId" TEXT NOT NULL,
    "course" TEXT NOT NULL,
    "isFinal" BOOLEAN NOT NULL,

    CONSTRAINT "CarriedProgress_pkey" PRIMARY KEY ("userId","course")
);

-- CreateTable
CREATE TABLE "CourseAuthor" (
    "course" TEXT NOT NULL,
    "userId" TEXT NOT NULL,

    CONSTRAINT "CourseAuthor_pkey" PRIMARY KEY ("userId","course")
);

-- AddForeignKey
ALTER TABLE "CarriedProgress" ADD CONSTRAINT "CarriedProgress_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "CourseAuthor" ADD CONSTRAINT "CourseAuthor_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Every author could edit every course, and keeps those that are there at the next start.
INSERT INTO "CourseAuthor" ("course", "userId") SELECT '*', "id" FROM "User" WHERE "isAuthor";
