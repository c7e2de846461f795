// Follows the solution in one file. Its arguments come as a JSON object.
{
  const given = Object.values(JSON.parse(fewestFs.readFileSync(0, "utf8")));
  const answer = typeof solution === "function" ? solution(...given) : new Solution().solution(...given);
  console.log("\nfewest-answer: " + answer);
}
