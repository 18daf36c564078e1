-- CreateTable
CREATE TABLE "AttemptBrowser" (
    "attemptId" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "enteredAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "AttemptBrowser_pkey" PRIMARY KEY ("attemptId","hash")
);

-- AddForeignKey
ALTER TABLE "AttemptBrowser" ADD CONSTRAINT "AttemptBrowser_attemptId_fkey" FOREIGN KEY ("attemptId") REFERENCES "Attempt"("id") ON DELETE CASCADE ON UPDATE CASCADE;
