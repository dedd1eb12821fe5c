<?xml version="1.0"?>
<!DOCTYPE platform SYSTEM "https://simgrid.org/simgrid.dtd">
<!-- For SimGrid: the grader's usual network. A message crosses two of these links. -->
<platform version="4.1">
  <cluster id="cluster" prefix="node" suffix="" radical="0-31" speed="1Gf" bw="5GBps" lat="0.5us"/>
</platform>
