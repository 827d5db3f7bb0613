# Turn this off before you submit.
SELF_TEST = True

# Each board has a / between its rows. Its answer follows it.
TESTS = [
    BOARDS
]


def self_test():
    for text, right in TESTS:
        print(text)
        yours = solve(text.split("/"))
        if yours != right:
            print("Your answer:", yours)
            print("The right answer:", right)
            print("Paste the last board into Paint Grid to see why.")
            return
    print("All right. Now turn SELF_TEST off.")


def main():
    if SELF_TEST:
        self_test()
        return
