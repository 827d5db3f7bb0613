// Turn this off before you submit.
const bool SELF_TEST = true;

// Each board has a / between its rows. Its answer follows it.
const struct { const char* text; int right; } TESTS[] = {
    BOARDS
};

int selfTest() {
  for (size_t i = 0; i < sizeof TESTS / sizeof TESTS[0]; i++) {
    cout << TESTS[i].text << endl;
    board.assign(1, "");
    for (const char* letter = TESTS[i].text; *letter; letter++)
      if (*letter == '/') board.push_back("");
      else board.back() += *letter;
    int yours = solve();
    if (yours != TESTS[i].right) {
      cout << "Your answer: " << yours << '\n';
      cout << "The right answer: " << TESTS[i].right << '\n';
      cout << "Paste the last board into Paint Grid to see why.\n";
      return 0;
    }
  }
  cout << "All right. Now turn SELF_TEST off.\n";
  return 0;
}

int main() {
  if (SELF_TEST) return selfTest();
