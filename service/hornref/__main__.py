from hornref.cli import main

main(prog_name="hornref")
